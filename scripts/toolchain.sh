# shellcheck shell=bash
# Sourced by the other scripts. Each `need_*` function puts a tool on PATH, installs it if it can,
# and otherwise stops with what to install. Tools are kept outside the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
cache=${TESSELLAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tessellab}
wasm=wasm32-unknown-unknown
trunk_version=0.21.14
ruff_version=0.17.8
mypy_version=2.5.0
shapely_version=2.2.0
bpy_version=5.0.1
bindgen_version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
semver_version=0.51.0
pyodide_version=314.0.8
pyodide_integrity=sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==
released=4933c4e
released_command=$cache/released-$released/bin/tessellab
export PATH="$cache/binaryen/bin:$cache/trunk/bin:$cache/wasm-bindgen-$bindgen_version/bin:$PATH"

has() { command -v "$1" >/dev/null; }

stop() {
    echo "$*" >&2
    exit 1
}

# Installs Debian packages when run as root, as in a container. Nobody is asked for a password.
install_packages() {
    if has apt-get && [ "$(id -u)" = 0 ]; then
        echo "Installing system packages with apt-get: $*" >&2
        apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
    else
        stop "Install these and run again (Debian's names): $*"
    fi
}

install_from_conda_forge() {
    local folder="$cache/$1"
    shift
    echo "Installing into $folder from conda-forge: $*" >&2
    micromamba create -q -y -p "$folder" -c conda-forge "$@"
    hash -r
}

has_wasm_target() { [ -d "$(rustc --print target-libdir --target $wasm)" ]; }

# Your own Rust is used if it has the target or rustup can add it. Otherwise conda-forge has a matching set.
need_wasm_target() {
    has cargo || stop "Install Rust 1.88 or newer: https://rustup.rs"
    has_wasm_target && return
    if [ ! -x "$cache/conda/bin/rustc" ]; then
        if has rustup; then
            echo "Adding the target $wasm with rustup." >&2
            rustup target add $wasm && has_wasm_target && return
        fi
        has micromamba || stop "Install Rust's $wasm target, or micromamba, and run again."
        install_from_conda_forge conda rust=1.96 "rust-std-$wasm=1.96" "trunk=$trunk_version" binaryen
    fi
    export PATH="$cache/conda/bin:$PATH"
}

# Debian 12's wasm-opt 108 lacks a pass that we use. Even without that pass, it exports the wrong table.
has_recent_wasm_opt() { [[ $(wasm-opt --help 2>/dev/null) == *--reorder-functions-by-name* ]]; }

need_wasm_opt() {
    if ! has_recent_wasm_opt && has micromamba; then
        install_from_conda_forge binaryen binaryen
    fi
    if has_recent_wasm_opt; then
        # With every tool at hand, Trunk needs no network.
        export TRUNK_OFFLINE=true
    else
        echo "There is no recent wasm-opt here, so Trunk will download one into its own cache." >&2
        export TRUNK_TOOLS_WASM_OPT=version_123
    fi
}

need_trunk() {
    has trunk && return
    if has micromamba; then
        install_from_conda_forge trunk "trunk=$trunk_version"
    else
        cargo install trunk --version $trunk_version --locked --root "$cache/trunk"
    fi
}

need_node() {
    has npm && return
    if [ ! -x "$cache/node/bin/npm" ]; then
        has micromamba || stop "Install Node.js 20 or newer: https://nodejs.org"
        install_from_conda_forge node 'nodejs>=20'
    fi
    export PATH="$cache/node/bin:$PATH"
}

# The labs' Python. scripts/after-build copies it into the build from the folder that is exported here.
need_pyodide() {
    export TESSELLAB_PYODIDE="$cache/pyodide-$pyodide_version"
    # The list is written last, so a folder that has it is whole.
    [ -f "$TESSELLAB_PYODIDE/pyodide.json" ] && return
    need_node
    echo "Installing into $TESSELLAB_PYODIDE from npm: pyodide $pyodide_version" >&2
    mkdir -p "$TESSELLAB_PYODIDE"
    (cd "$TESSELLAB_PYODIDE" && npm pack --loglevel error "pyodide@$pyodide_version" >/dev/null) ||
        stop "npm could not download pyodide $pyodide_version."
    node scripts/after-build/unpack-pyodide.mjs "$TESSELLAB_PYODIDE/pyodide-$pyodide_version.tgz" "$pyodide_integrity" ||
        stop "Pyodide was not installed."
}

need_web_tools() {
    need_wasm_target
    need_trunk
    if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen_version" ]; then
        CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli --version "$bindgen_version" \
            --bin wasm-bindgen --root "$cache/wasm-bindgen-$bindgen_version"
        hash -r
    fi
    cargo fetch --locked
    need_wasm_opt
    need_pyodide
}

# A debug build takes a third of the time to compile, and is quick enough.
need_semver_checks() {
    local tools="$cache/semver-checks-$semver_version"
    [ -x "$tools/bin/cargo-semver-checks" ] || CARGO_PROFILE_DEV_DEBUG=false env -u CARGO_TARGET_DIR \
        cargo install cargo-semver-checks --version $semver_version --locked --debug --root "$tools"
    export PATH="$tools/bin:$PATH"
}

need_released_command() {
    [ -x "$released_command" ] && return
    local folder="$cache/released-$released"
    mkdir -p "$folder/source"
    git archive $released | tar -x -C "$folder/source"
    cargo install --locked --quiet --path "$folder/source" --bin tessellab --root "$folder"
}

need_browser() {
    need_node
    [ -n "${TESSELLAB_CHROMIUM:-}" ] || has chromium || install_packages chromium
    TESSELLAB_CHROMIUM=${TESSELLAB_CHROMIUM:-$(command -v chromium)}
    export TESSELLAB_CHROMIUM
    [ tests/browser/node_modules -nt tests/browser/package-lock.json ] || npm ci --prefix tests/browser
}

# The native shader tests need a graphics adapter. On Linux without one, Mesa's software driver serves.
need_adapter() {
    [ "$(uname)" != Linux ] || compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null ||
        install_packages mesa-vulkan-drivers
}

# Outside programs that check our scripts and our exports.
need_checkers() {
    has shellcheck || install_packages shellcheck
    has glslangValidator || install_packages glslang-tools
    has tmxrasterizer || install_packages tiled
}

# Makes a virtual environment in a folder, with some packages from PyPI.
install_from_pypi() {
    local folder=$1
    shift
    # Debian's python3 comes without the means to make a virtual environment.
    python3 -c 'import ensurepip' 2>/dev/null || install_packages python3 python3-venv
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))' ||
        stop "Install Python 3.10 or newer: https://www.python.org"
    echo "Installing into $folder from PyPI: $*" >&2
    python3 -m venv --clear "$folder"
    "$folder/bin/pip" install -q --disable-pip-version-check "$@"
}

# Python runs the listings and the labs' downloads; ruff and mypy check them.
need_python() {
    local tools="$cache/ruff-$ruff_version-mypy-$mypy_version"
    "$tools/bin/mypy" --version >/dev/null 2>&1 ||
        install_from_pypi "$tools" "ruff==$ruff_version" "mypy==$mypy_version"
    export PATH="$tools/bin:$PATH"
}

# GEOS, a peer in the benchmarks. This exports a Python that has it.
need_shapely() {
    local tools="$cache/shapely-$shapely_version"
    export TESSELLAB_SHAPELY="$tools/bin/python"
    "$TESSELLAB_SHAPELY" -c 'import shapely' 2>/dev/null || install_from_pypi "$tools" "shapely==$shapely_version"
}

# Blender as a Python module. This exports a Python that has it, unless you have named one.
need_blender() {
    [ -z "${TESSELLAB_BPY:-}" ] || return 0
    local tools="$cache/bpy-$bpy_version"
    export TESSELLAB_BPY="$tools/bin/python"
    if ! "$tools/bin/pip" show -q bpy 2>/dev/null; then
        python3 -c 'import sys; sys.exit(sys.version_info[:2] != (3, 11))' ||
            stop "bpy $bpy_version needs python3 to be 3.11. Or set TESSELLAB_BPY to a Python that has bpy."
        install_from_pypi "$tools" "bpy==$bpy_version"
    fi
    "$TESSELLAB_BPY" -c 'import bpy' 2>/dev/null ||
        install_packages libgl1 libsm6 libxfixes3 libxi6 libxkbcommon0 libxrender1 libxxf86vm1
}

need_three() {
    need_node
    [ scripts/engines/node_modules -nt scripts/engines/package-lock.json ] || npm ci --prefix scripts/engines
}
