#!/usr/bin/env bash
# Installs the Python package from a git URL, as a stranger would, and plays it outside the checkout.
# Takes the Python to use. That has the package's dependencies already, so no index is needed.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
python=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A new repository has the files as they are now, committed or not.
git=(git --git-dir="$scratch/emberdeep.git" --work-tree="$root" -c user.name=check
  -c user.email=check@localhost -c commit.gpgsign=false)
git init --quiet --bare "$scratch/emberdeep.git"
"${git[@]}" add --all
"${git[@]}" commit --quiet --no-verify --message "The checkout"

cd "$scratch"
# With paths taken from there, ccache knows the files that it compiled for the wheel.
TMPDIR=$scratch CCACHE_BASEDIR=$scratch "$python" -m pip install --quiet --no-index --no-deps \
  --no-build-isolation --root-user-action=ignore --config-settings=cmake.define.EMBERDEEP_STRICT=ON \
  --target site "git+file://$scratch/emberdeep.git"
export PYTHONPATH=$scratch/site
[[ $("$python" -c 'import emberdeep; print(emberdeep.__file__)') == "$scratch/site/"* ]]
"$python" "$root/examples/bots/random_agent.py" 1
