# shellcheck shell=bash
# Fetches the libraries of sources.txt into build/sources. Sourced by build.sh.

# Prints the address of the Debian mirror that this system uses, if it is Debian.
debian_mirror() {
  # shellcheck disable=SC2016 # The field is apt's, not the shell's.
  apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' 2>/dev/null |
    grep -v '^cdrom:' | sed -n 1p
}

# Takes PACKAGE/SUITE, and downloads its source into this folder. apt checks Debian's signature.
# It is given lists of its own, so it needs no root and the system's settings stay as they are.
download_from_debian() {
  local suite=${1#*/} mirror
  mirror=$(debian_mirror) && [[ -n $mirror ]] || return 1
  local state=${root:?}/build/sources/apt/$suite
  local keyring=/usr/share/keyrings/debian-archive-keyring.gpg
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)")
  mkdir -p "$state/lists/partial"
  echo "deb-src [signed-by=$keyring] $mirror $suite main" >"$state/sources.list"
  "${apt[@]}" update && "${apt[@]}" source --download-only --tar-only "$1" >/dev/null &&
    mv ./*.orig.tar.*[z2] archive
}

# Takes an address and a digest, and downloads that file into this folder.
download_release() {
  cmake "-DURL=$1" "-DSHA256=$2" -DFILE=archive -P "${root:?}/cmake/Download.cmake"
}

# Takes a name, and makes sure that build/sources/NAME holds that library.
fetch_source() {
  local folder=${root:?}/build/sources/$1 debian url digest
  [[ -d $folder ]] && return
  read -r _ debian url digest < <(grep "^$1 " "$root/scripts/sources.txt")
  echo "Fetching the source of $1"
  rm -rf "$folder.part"
  mkdir -p "$folder.part/unpacked"
  (
    cd "$folder.part" || exit
    download_from_debian "$debian" || download_release "$url" "$digest" || exit
    cd unpacked && cmake -E tar xf ../archive && mv ./* "$folder"
  ) || {
    echo "The source of $1 could not be fetched. Unpack $url as $folder, and try again." >&2
    return 1
  }
  rm -rf "$folder.part"
}
