# shellcheck shell=bash
# Set-up shared by the scripts beside this file, which source it from the repository's root.

jobs=$(getconf _NPROCESSORS_ONLN)
build=${BUILD_DIR:-$PWD/build}

step() {
    printf '\n== %s\n' "$*"
}

packages_in() { # GROUP...
    local group package _
    while read -r group package _; do
        if [[ $group && " $* " == *" $group "* ]]; then
            echo "$package"
        fi
    done <scripts/packages.txt | sort -u
}

install_missing() { # GROUP...
    local package wanted missing=() as_root=()
    mapfile -t wanted < <(packages_in "$@")
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you. If a step fails," \
            "install your system's equivalents of: ${wanted[*]}" >&2
        return
    fi
    for package in "${wanted[@]}"; do
        if [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) != *"ok installed"* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and so is sudo. As root, run:" >&2
            echo "    apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    step "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq || echo "Trying with the package lists at hand." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Prints a folder for OCL_ICD_VENDORS that shows only this installed driver.
vendors_folder() { # DRIVER
    local icd=/etc/OpenCL/vendors/$1.icd folder=$build/vendors/$1
    [[ -f $icd ]] && mkdir -p "$folder" && cp "$icd" "$folder/" && echo "$folder/"
}

prefer_pocl() {
    local folder
    if [[ -z ${OCL_ICD_VENDORS:-} ]] && folder=$(vendors_folder pocl); then
        export OCL_ICD_VENDORS=$folder
    fi
}

# CUDA's libOpenCL ignores layers, and often comes before the system's.
prefer_system_loader() {
    local loader
    loader=$(dpkg -L ocl-icd-libopencl1 2>/dev/null | grep '/libOpenCL\.so\.1$') || return 0
    mkdir -p "$build/loader"
    ln -sf "${loader%%$'\n'*}" "$build/loader/"
    export LD_LIBRARY_PATH=$build/loader${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
}

configure_and_build() { # FOLDER CMAKE-OPTION...
    cmake -S . -B "$@" --log-level=WARNING
    cmake --build "$1" -j "$jobs"
}
