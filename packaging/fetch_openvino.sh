#!/bin/sh
# Unpacks the C++ parts of OpenVINO's wheel where cmake/OpenVino.cmake looks for them. Needs pip and unzip.
#   STAKEOUT_OPENVINO_DIR     another place for it
#   STAKEOUT_OPENVINO_WHEEL   the wheel, if it was downloaded elsewhere
set -eu

pins="$(dirname "$0")/../cmake/OpenVino.cmake"
version=$(sed -n 's/^set(openvino_version \(.*\))$/\1/p' "$pins")
sha256=$(sed -n 's/^set(openvino_wheel_sha256 \(.*\))$/\1/p' "$pins")
target=${STAKEOUT_OPENVINO_DIR:-${XDG_DATA_HOME:-$HOME/.local/share}/stakeout/openvino-$version}

if [ -f "$target/libs/libopenvino_intel_cpu_plugin.so" ]; then
    exit 0
fi
if [ "$(uname -m)" != x86_64 ]; then
    echo "The pinned OpenVINO is for x86-64. Unpack the wheel for $(uname -m) and set STAKEOUT_OPENVINO_DIR." >&2
    exit 1
fi

mkdir -p "$(dirname "$target")"
scratch=$(mktemp -d "$target.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
wheel=${STAKEOUT_OPENVINO_WHEEL:-}
if [ -z "$wheel" ]; then
    # The tags name one file, whichever Python runs pip. No Python code of the wheel is used.
    python3 -m pip download --quiet --no-deps --only-binary :all: --dest "$scratch" \
        --python-version 3.11 --implementation cp --abi cp311 --platform manylinux_2_28_x86_64 "openvino==$version"
    wheel=$(ls "$scratch"/openvino-*.whl)
fi
if ! echo "$sha256  $wheel" | sha256sum --check --status; then
    echo "$wheel is not the pinned OpenVINO $version: its SHA-256 differs. Nothing was unpacked." >&2
    exit 1
fi
unzip -q "$wheel" -d "$scratch" 'openvino/include/*' 'openvino/libs/libopenvino.so*' 'openvino/libs/libtbb*' \
    'openvino/libs/libhwloc*' 'openvino/libs/*_cpu_plugin.so' 'openvino/libs/*_onnx_frontend.so*' \
    'openvino/libs/*_ir_frontend.so*' '*.dist-info/licenses/*'
mv "$scratch"/*.dist-info/licenses "$scratch/openvino/licenses"
mv -T "$scratch/openvino" "$target"
echo "OpenVINO $version is in $target."
