# Builds the modules. SOURCE_DIR and WASM_DIR can point elsewhere, to try a changed copy.

SOURCE_DIR := src
WASM_DIR := wasm
C_SOURCES := $(sort $(shell find $(SOURCE_DIR) -name '*.c'))
C_HEADERS := $(sort $(shell find $(SOURCE_DIR) -name '*.h'))

# Contraction would make results depend on the compiler. Unrolling is left to the engine, which keeps the download small.
# A loop of vectors is quicker than the memcpy that it would be turned into.
C_FLAGS := -I$(SOURCE_DIR) -std=gnu17 -ffp-contract=off -fno-math-errno -Wall -Wextra -Werror
WASM_FLAGS := $(C_FLAGS) -O3 -fno-unroll-loops -fno-vectorize -fno-slp-vectorize -mllvm -disable-loop-idiom-all --no-entry -sSTANDALONE_WASM \
  -sSTACK_SIZE=64KB -sINITIAL_MEMORY=256KB -sIMPORTED_MEMORY -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sMALLOC=none
# Given bulk memory, the linker would have each new instance clear the constant tables, which threads share.
WASM_FLAGS += -mno-bulk-memory -mno-bulk-memory-opt -Wl,--no-check-features \
  -Xlinker --features=simd128,sign-ext,nontrapping-fptoint,mutable-globals,bulk-memory-opt

# A fresh clone's file times mean nothing, so staleness is decided by content.
SOURCE_DIGEST = cat $(C_SOURCES) $(C_HEADERS) src/build.mk js/build/embed.js js/build/pool-constants.js \
  js/build/constants.js js/build/shared-constants.c js/build/unpack.c | cksum

.PHONY: wasm rebuild-wasm simd-module scalar-module shared-constants constants

wasm:
	@[ "$$($(SOURCE_DIGEST))" = "$$(cat wasm/sources.cksum 2>/dev/null)" ] || $(MAKE) rebuild-wasm

rebuild-wasm: simd-module scalar-module shared-constants
	$(SOURCE_DIGEST) > wasm/sources.cksum

simd-module: $(EMCC_TOOLS) $(TOOLS)/binaryen/.installed
	$(EMCC) $(WASM_FLAGS) -msimd128 $(C_SOURCES) -o $(WASM_DIR)/simd.wasm
	@chmod -x $(WASM_DIR)/simd.wasm
	node js/build/pool-constants.js $(BINARYEN) $(WASM_DIR)/simd.wasm
	@mkdir -p .build
	$(EMCC) $(WASM_FLAGS) -Os js/build/unpack.c -o .build/unpack.wasm
	node js/build/embed.js $(WASM_DIR)/simd.wasm .build/unpack.wasm > $(WASM_DIR)/embedded.js

# SIMDe writes wrapping lanes as signed overflow, and asks for vectorized loops.
scalar-module: $(EMCC_TOOLS) $(SIMDE_TOOLS)
	$(EMCC) $(filter-out -fno-unroll-loops,$(WASM_FLAGS)) -fwrapv -Wno-pass-failed -isystem $(SIMDE) $(C_SOURCES) -o $(WASM_DIR)/scalar.wasm
	@chmod -x $(WASM_DIR)/scalar.wasm

shared-constants: $(EMCC_TOOLS)
	@mkdir -p .build
	$(EMCC) $(C_FLAGS) -O1 -msimd128 --no-entry js/build/shared-constants.c -o .build/shared-constants.wasm
	node js/build/constants.js .build/shared-constants.wasm > $(WASM_DIR)/constants.js

constants:
	sollya src/math/constants.sollya > src/math/constants.h
	sollya src/math/function_constants.sollya > src/math/function_constants.h
	sollya src/math/angle_constants.sollya > src/math/angle_constants.h
