# shellcheck shell=bash
# Finds and installs the packages of packages.txt. Sourced by ./play and ./check.
# shellcheck source=scripts/lock.sh
source "${root:?}/scripts/lock.sh"

is_present() {
  local sign=$1 folder folders
  if [[ $sign == *.ttf ]]; then
    compgen -G "/usr/share/fonts/*/$sign" >/dev/null ||
      compgen -G "/usr/share/fonts/*/*/$sign" >/dev/null
    return
  fi
  if [[ $sign == TERM=* ]]; then
    infocmp "${sign#TERM=}" >/dev/null 2>&1
    return
  fi
  if [[ $sign != *.h && $sign != *.hpp ]]; then
    command -v "$sign" >/dev/null
    return
  fi
  IFS=: read -ra folders <<<"${CPATH:-}:${CPLUS_INCLUDE_PATH:-}"
  for folder in "${folders[@]}" /usr/{,local/}include /opt/homebrew/include \
    /usr/lib/{llvm-19/lib/,}clang/19/include; do
    [[ -n $folder && -e $folder/$sign ]] && return 0
  done
  return 1
}

package_manager() {
  local manager
  for manager in apt-get dnf pacman; do
    command -v "$manager" >/dev/null && echo "$manager" && return
  done
  echo unknown
}

# Prints the name, on this system, of each package that the given groups lack.
missing_packages() {
  local group sign apt dnf pacman name
  while read -r group sign apt dnf pacman; do
    if [[ -z $group || " $* " != *" $group "* ]] || is_present "$sign"; then continue; fi
    case $(package_manager) in
      dnf) name=$dnf ;;
      pacman) name=$pacman ;;
      *) name=$apt ;;
    esac
    echo "${name/#-/$sign}"
  done <"${root:?}/scripts/packages.txt"
}

install_with_apt() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if ((EUID != 0)); then
    command -v sudo >/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  # One unreachable source fails the update, though the others may have all that is needed.
  "${as_root[@]}" apt-get update -q || true
  "${as_root[@]}" apt-get install -q -y --no-install-recommends -o DPkg::Lock::Timeout=120 "$@"
}

# Takes the names of groups. Exits, with the command to run, if it cannot install them itself.
install_missing_packages() {
  local missing advice
  read -r -d '' -a missing < <(missing_packages "$@") || true
  ((${#missing[@]} == 0)) && return

  echo "Missing packages: ${missing[*]}" >&2
  case $(package_manager) in
    apt-get)
      install_with_apt "${missing[@]}" >&2 && return
      advice="As root, run: apt-get update && apt-get install ${missing[*]}"
      ;;
    dnf) advice="Run: sudo dnf install ${missing[*]}" ;;
    pacman) advice="Run: sudo pacman -S --needed ${missing[*]}" ;;
    *) advice="Install this system's equivalent of: apt-get install ${missing[*]}" ;;
  esac
  echo "$advice" >&2
  echo "If they are installed somewhere unusual, set EMBERDEEP_SKIP_PACKAGES=1." >&2
  exit 1
}

# The same, one script at a time, since a package that is half unpacked looks as if it were present.
install_packages() {
  [[ -n ${EMBERDEEP_SKIP_PACKAGES:-} ]] && return
  {
    take_lock
    install_missing_packages "$@"
  } 9<"${root:?}/scripts/packages.txt"
}

# Takes a folder, and then conda-forge's names for what it is to hold.
install_from_conda() {
  local prefix=$1 conda
  shift
  # An environment knows its own place, so one that has been moved is made again.
  grep -qsxF "$prefix $*" "$prefix/installed" && return
  if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
    echo "This needs conda-forge's $*. Install micromamba, mamba or conda, and try again." >&2
    exit 1
  fi
  echo "Installing $* into $prefix" >&2
  rm -rf "$prefix"
  "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    "$@" >&2
  echo "$prefix $*" >"$prefix/installed"
}
