#!/usr/bin/env bash
set -euo pipefail
# Gradescope copies this script out of /autograder/source, to /autograder.
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")
cd "$root"
mkdir -p results
python=(env "PYTHONPATH=$root/source/library" "$root/source/venv/bin/python" -P)

# As another user, nothing that is marked can write the results.
as_nobody=(setpriv --reuid=65534 --regid=65534 --clear-groups env "SKULPTOR_HOME=/tmp/skulptor")
if [ "$(id -u)" = 0 ] && "${as_nobody[@]}" "${python[@]}" -c 'import codeskulptor_games' 2>/dev/null; then
    chmod -R a+rX submission source/assignment
    chmod go-w results
    python=("${as_nobody[@]}" "${python[@]}")
fi

"${python[@]}" -m codeskulptor_games.grading.reports.gradescope_results \
    source/assignment/* submission CONFINEMENT >results/results.json
