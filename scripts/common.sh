# What the scripts share: finding and installing tools, and building. Sourced from the root.
# shellcheck shell=bash

# The Python that Debian's python3-* packages serve, which need not be the first on PATH.
PYTHON=${PYTHON:-/usr/bin/python3}

step() {
  printf '\n== %s (at %d s)\n' "$1" "$SECONDS"
}

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

has_chromium() {
  local browser
  for browser in ${CHROMIUM:+"$CHROMIUM"} chromium chromium-browser google-chrome; do
    # Asked for its version, since Ubuntu's command may be a stub for a snap that is not there.
    "$browser" --version &>/dev/null && return 0
  done
  return 1
}

# Whether what a Debian package brings is here, wherever it came from.
provided() {
  case $1 in
    gcc) has cc ;;
    libc6-dev) cc -E -include stdio.h -x c /dev/null &>/dev/null ;;
    libclang-rt-dev) clang -fsanitize=address -x c -o /dev/null - <<<'int main(){}' &>/dev/null ;;
    ninja-build) has ninja ;;
    nodejs) has node ;;
    dpkg-dev) has dpkg-shlibdeps ;;
    groff-base) has groff ;;
    chromium) has_chromium ;;
    libevent-dev) pkg-config --exists libevent libevent_pthreads 2>/dev/null ;;
    libjansson-dev) pkg-config --exists jansson 2>/dev/null ;;
    libsqlite3-dev) pkg-config --exists sqlite3 2>/dev/null ;;
    zlib1g-dev) pkg-config --exists zlib 2>/dev/null ;;
    libmd-dev) pkg-config --exists libmd 2>/dev/null ;;
    libcurl4-openssl-dev) pkg-config --exists libcurl 2>/dev/null ;;
    libssl-dev) pkg-config --exists libcrypto 2>/dev/null ;;
    libcmocka-dev) pkg-config --exists cmocka 2>/dev/null ;;
    lld) has wasm-ld ;;
    wasi-libc) clang --target=wasm32-wasi --sysroot=/usr -E -include stdio.h -x c /dev/null &>/dev/null ;;
    libclang-rt-dev-wasm32) [[ -f $(clang --target=wasm32-wasi -print-libgcc-file-name 2>/dev/null) ]] ;;
    qemu-user) has qemu-arm ;;
    gcc-*-linux-*) has "${1#gcc-}-gcc" ;;
    libc6-dev-arm64-cross) [[ -f /usr/aarch64-linux-gnu/include/stdio.h ]] ;;
    libc6-dev-armhf-cross) [[ -f /usr/arm-linux-gnueabihf/include/stdio.h ]] ;;
    firefox-esr) has firefox-esr || has firefox ;;
    llvm) [[ -x $(clang -print-prog-name=llvm-ar 2>/dev/null) ]] ;;
    python3-dev) "$PYTHON" -c 'import os, sysconfig; os.stat(sysconfig.get_path("include") + "/Python.h")' &>/dev/null ;;
    python3-venv) "$PYTHON" -c 'import ensurepip' &>/dev/null ;;
    python3-*) "$PYTHON" -c "import ${1#python3-}" &>/dev/null ;;
    *) has "$1" ;;
  esac
}

# Sets `missing` to those of the packages that are not provided.
find_missing() {
  local package
  missing=()
  for package in "$@"; do
    provided "$package" || missing+=("$package")
  done
}

# Installs those of the Debian packages that are missing.
need() {
  local missing sudo=()
  find_missing "$@"
  ((${#missing[@]})) || return 0
  has apt-get || fail "Install these, by your system's names for them, and try again: ${missing[*]}"
  if ((EUID != 0)); then
    has sudo || fail "As root, run this and try again: apt-get install ${missing[*]}"
    sudo=(sudo)
  fi
  echo "Installing with ${sudo[*]/%/ }apt-get: ${missing[*]}"
  # One broken package source must not stop an install that the others can serve.
  "${sudo[@]}" apt-get update -qq || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}" || true
  find_missing "$@"
  if [[ ${missing[*]} == chromium ]]; then
    fail "The tests need Chromium or Chrome. Put one on PATH, or set CHROMIUM to its path."
  fi
  ((${#missing[@]} == 0)) || fail "These are needed, and could not be installed: ${missing[*]}"
}

# need_version NAME LEAST COMMAND...: the command prints a version, which must be LEAST or later.
need_version() {
  local name=$1 least=$2
  [[ $("${@:3}") =~ [0-9]+(\.[0-9]+)+ ]] || fail "Cannot tell the version of $name."
  printf '%s\n' "$least" "${BASH_REMATCH[0]}" | sort --check=quiet --version-sort ||
    fail "$name $least or later is needed, and this is ${BASH_REMATCH[0]}."
}

# Everything that the program is built from, and any packages given.
# gcc spreads link-time optimisation over the cores with make.
need_build_tools() {
  need gcc libc6-dev make cmake ninja-build pkg-config nodejs npm \
    libevent-dev libjansson-dev libsqlite3-dev zlib1g-dev libmd-dev libcurl4-openssl-dev libssl-dev "$@"
  need_version CMake 3.22 cmake --version
  need_version Node.js 18.19 node --version
  need_version libevent 2.1 pkg-config --modversion libevent
  need_version jansson 2.13 pkg-config --modversion jansson
  need_version OpenSSL 3.0 pkg-config --modversion libcrypto
}

# The tests run much faster in Chromium's headless shell, which not every system packages.
need_browsers() {
  need chromium firefox-esr
  if [[ -z ${CHROMIUM:-} ]] && apt-cache show chromium-headless-shell &>/dev/null; then
    need chromium-headless-shell
  fi
}

# Unpacked rather than installed, since installing it would start a web server on this machine.
need_nginx() {
  if has nginx || has /usr/sbin/nginx || has .cache/nginx/usr/sbin/nginx; then
    return
  fi
  has apt-get || fail "The tests need nginx. Put it on PATH."
  echo "Unpacking nginx into .cache/nginx"
  mkdir -p .cache/nginx
  (cd .cache/nginx && apt-get download -qq nginx && dpkg-deb --extract nginx_*.deb .) ||
    fail "The tests need nginx, which could not be fetched. Run apt-get update, or put it on PATH."
}

# What compiles the C to WebAssembly. llvm has the archiver for link-time optimisation.
need_wasm_tools() {
  need cmake ninja-build nodejs npm clang lld llvm wasi-libc libclang-rt-dev-wasm32
}

# The client's test and lint tools, and what only the build with no server bundles. A plain build
# installs none of them.
need_client_tools() {
  if [[ ! -x web/node_modules/.bin/tsc || web/package-lock.json -nt web/node_modules/.package-lock.json ]]; then
    echo "Installing the client's test tools into web/node_modules"
    (cd web && npm ci --include=dev)
  fi
}

# What the Python package is built and checked with, and any packages given.
need_python_tools() {
  need gcc libc6-dev make cmake ninja-build python3-dev python3-numpy "$@"
}

need_wheel_tools() {
  need_python_tools python3-pip python3-setuptools python3-wheel python3-venv python3-pytest
}

# configure PRESET, of CMakePresets.json.
configure() {
  cmake --preset "$1" --log-level=WARNING >/dev/null
}

# build PRESET [TARGET...]
build() {
  configure "$1"
  cmake --build --preset "$1" --target "${2:-all}" "${@:3}"
}

aside_names=()
aside_jobs=()

end_asides() {
  local job
  for job in "${aside_jobs[@]}"; do
    kill -- "-$job" 2>/dev/null || true
  done
  rm -rf "$aside_logs"
}

# aside NAME COMMAND...: runs beside the rest of the script, until `gather`. It must install nothing
# through apt, which takes one caller at a time and may ask for a password.
aside() {
  [[ -n ${aside_logs:-} ]] || aside_logs=$(mktemp -d)
  trap end_asides EXIT
  # In a process group of its own, so that all of it can be ended.
  set -m
  "${@:2}" </dev/null &>"$aside_logs/${#aside_jobs[@]}" &
  set +m
  aside_names+=("$1")
  aside_jobs+=($!)
}

# Waits for all that runs aside, prints what each said, and fails with the names of those that failed.
gather() {
  local index failed=()
  for index in "${!aside_jobs[@]}"; do
    wait "${aside_jobs[index]}" || failed+=("${aside_names[index]}")
    step "${aside_names[index]}"
    cat "$aside_logs/$index"
  done
  aside_names=()
  aside_jobs=()
  ((${#failed[@]} == 0)) || fail "Failed: $(printf '%s; ' "${failed[@]}")"
}
