#include "game/combat/resolver.hpp"

namespace emberdeep {

const Resolver& resolver_for(Combat combat) {
  switch (combat) {
    case Combat::Classic:
      return classic_resolver();
    case Combat::Brawl:
      return brawl_resolver();
    case Combat::Stamina:
      break;
  }
  return stamina_resolver();
}

}  // namespace emberdeep
