include src/toolchain.mk src/build.mk
