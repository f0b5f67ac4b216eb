# Sourced by start and test, with $root set: `prepare [EXTRA]` makes .venv and installs the project in it.

venv="$root/.venv"

find_python() {
    for candidate in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11 python; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    echo "Starfold needs Python 3.11 or later. Install it, or set PYTHON to its path." >&2
    return 1
}

prepare() {
    # The stamp holds the folder too, because a virtual environment breaks when it is moved.
    wanted="$root $(cksum < "$root/pyproject.toml")"
    stamp="$venv/installed${1:+-$1}"
    if [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && "$venv/bin/python" -c '' 2>/dev/null; then
        return
    fi
    python=$(find_python)
    echo "Setting up $venv (about a minute, once)..." >&2
    if ! "$python" -m venv "$venv"; then
        echo "Python could not make $venv. On Debian or Ubuntu, install python3-venv first." >&2
        return 1
    fi
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --editable "$root${1:+[$1]}"
    echo "$wanted" > "$stamp"
    echo "$wanted" > "$venv/installed"
}
