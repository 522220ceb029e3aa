# shellcheck shell=bash
# The aarch64 stage of scripts/test: a cross build, tested under qemu-user on Debian's arm64 PoCL.

arm=${build:?}/aarch64
arm_root=$arm/root

# Unpacks the arm64 packages with all that they need. The machine's own apt state is not touched.
unpack_arm_packages() {
    local wanted package link state=$arm/apt
    mapfile -t wanted < <(packages_in arm64)
    [[ $(cat "$arm_root/.packages" 2>/dev/null) != "${wanted[*]}" ]] || return 0
    step "Unpacking for arm64: ${wanted[*]}"
    mkdir -p "$state/lists/partial" "$state/archives/partial" "$arm_root/usr/lib"
    ln -sfn usr/lib "$arm_root/lib"
    : >"$state/status"
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Debug::NoLocking=1
        -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state")
    "${apt[@]}" update || echo "Trying with the package lists at hand." >&2
    "${apt[@]}" install -y --download-only --no-install-recommends "${wanted[@]}"
    for package in "$state"/archives/*.deb; do
        dpkg-deb --fsys-tarfile "$package" | tar -x --keep-directory-symlink -C "$arm_root"
    done
    find "$arm_root" -type l -lname '/*' | while read -r link; do
        ln -sfn "$arm_root$(readlink "$link")" "$link"
    done
    echo "${wanted[*]}" >"$arm_root/.packages"
}

write_script() { # FILE WORD...: a script that runs the words, then its own arguments
    printf '#!/bin/sh\nexec %s "$@"\n' "$(printf "'%s' " "${@:2}")" >"$1"
    chmod +x "$1"
}

# Under their plain names, which the tests use, and PoCL when it links a kernel.
make_arm_tools() {
    local tool libraries=$arm_root/usr/lib/aarch64-linux-gnu
    mkdir -p "$arm/bin" "$arm/vendors"
    # The command runs its own dynamic linker by that path, and qemu does not redirect exec.
    for tool in gcc g++; do
        write_script "$arm/bin/$tool" "aarch64-linux-gnu-$tool" "--sysroot=$arm_root" \
            -mbranch-protection=standard "-Wl,-rpath-link,$libraries" \
            "-Wl,--dynamic-linker=$libraries/ld-linux-aarch64.so.1"
    done
    write_script "$arm/bin/ld" aarch64-linux-gnu-ld -L/usr/aarch64-linux-gnu/lib \
        "-L$(dirname "$(aarch64-linux-gnu-gcc -print-libgcc-file-name)")"
    for tool in addr2line nm objcopy strip; do
        write_script "$arm/bin/$tool" "aarch64-linux-gnu-$tool"
    done
    # PoCL finds its files by a path from its own, which qemu would not redirect.
    echo "$libraries/libpocl.so.2" >"$arm/vendors/pocl.icd"
}

# The rewriter only turns text into text, so the host's serves, with the host's Clang.
build_for_arm() {
    cmake -S . -B "$build" --log-level=WARNING
    cmake --build "$build" -j "${jobs:?}" --target cldiag_rewriter
    configure_and_build "$arm/build" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        "-DCMAKE_C_COMPILER=$arm/bin/gcc" "-DCMAKE_FIND_ROOT_PATH=$arm_root" \
        -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE}=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER \
        -DCMAKE_C_COMPILER_{AR=aarch64-linux-gnu-gcc-ar,RANLIB=aarch64-linux-gnu-gcc-ranlib} \
        -DCMAKE_SKIP_BUILD_RPATH=ON -DCLDIAG_BUILD_TESTS=ON -DCLDIAG_WERROR=ON
    ln -sf "$build/cldiag-rewrite" "$arm/build/"
}

# Runs a command where aarch64 programs start through qemu as if they were native. The kernel learns
# that only in a user namespace of the command's own, which takes Linux 6.7.
emulated() { # CPU COMMAND...
    local magic='\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\xb7\x00'
    local mask='\xff\xff\xff\xff\xff\xff\xff\x00\xff\xff\xff\xff\xff\xff\xff\xff\xfe\xff\xff\xff'
    # shellcheck disable=SC2016 # The inner shell expands them.
    QEMU_CPU=$1 QEMU_LD_PREFIX=$arm_root PATH=$arm/bin:$PATH COMPILER_PATH=$arm/bin \
        OCL_ICD_VENDORS=$arm/vendors/ POCL_CACHE_DIR=$arm/pocl-cache \
        PYTHONPATH=$PWD/tests TEST_BUILD_DIR=$arm/build TEST_EMULATED=1 TEST_SEEDS=0:20 \
        unshare --map-root-user --mount bash -ec '
            mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
            printf %s "$0" >/proc/sys/fs/binfmt_misc/register
            exec "$@"' ":aarch64:M::$magic:$mask:$(command -v qemu-aarch64-static):F" "${@:2}"
}

# Building a kernel takes about 25 s there, so only the last of these has one.
arm_cases=(
    Legal.test_{callbacks_release_objects,fork_and_exec,loader_closed_and_reopened}
    Mistakes.test_{memory_bounds_buffer_sized_in_elements,memory_map_never_unmapped}
    Mistakes.test_{object_released_twice_through_copy,query_size_t_for_uint}
    Mistakes.test_{sync_host_read_map_not_waited_for,sync_host_write_staging_block_refilled}
    Mistakes.test_kernel_arithmetic_division_by_zero
)

test_on_arm() {
    local plain=cortex-a72 signing=max,sve=off,pauth-impdef=on
    local ctest=(ctest --test-dir "$arm/build" -j "$jobs" --output-on-failure --no-tests=error)
    unpack_arm_packages
    make_arm_tools
    build_for_arm
    emulated "$signing" "${ctest[@]}" -L 'unit|mock'
    emulated "$signing" "${ctest[@]}" -R layer.stacks
    for size in 16384 65536; do
        QEMU_PAGESIZE=$size emulated "$plain" "${ctest[@]}" -R trace.crash
        QEMU_PAGESIZE=$size emulated "$plain" bash -ec '
            python3 -B tests/robustness/test_threads.py Threads.test_small_stacks
            python3 -B tests/cases/test_tables.py OnMock.test_rare_extensions'
    done
    emulated "$plain" "${ctest[@]}" -R layer.example
    emulated "$plain" python3 -B tests/cases/test_cases.py "${arm_cases[@]}"
}
