# shellcheck shell=bash
# Source this from the repository's root. It gives `wasm_cargo`, a cargo that has the WebAssembly target.

wasm_target=wasm32-unknown-unknown

# Where rustup lacks the target, conda-forge has a Rust with it.
wasm_path() {
    local toolchain=$PWD/target/wasm-toolchain
    if [ -d "$(rustc --print target-libdir --target "$wasm_target")" ]; then
        echo "$PATH"
    elif command -v micromamba >/dev/null; then
        [ -x "$toolchain/bin/cargo" ] ||
            micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge \
                rust=1.96.0 "rust-std-$wasm_target=1.96.0" >&2
        echo "$toolchain/bin:$PATH"
    else
        rustup target add "$wasm_target" >&2
        echo "$PATH"
    fi
}

# Takes a subcommand of cargo and its arguments.
wasm_cargo() {
    local path
    path=$(wasm_path)
    PATH=$path cargo "$1" --locked --target "$wasm_target" --target-dir target/wasm \
        --config bindings/wasm/config.toml "${@:2}"
}
