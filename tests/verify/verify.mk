# Checks against MPFR, and the native build. They need a C compiler and MPFR's headers (libmpfr-dev on Debian).

.PHONY: verify verify-sweeps verify-sample verify-large verify-mutants verify-fuzz hard-cases test-native

NODE_INCLUDE ?= $(shell node -p "path.join(process.execPath, '../../include/node')")
NATIVE_FLAGS := $(C_FLAGS) -isystem $(SIMDE)
ORACLE_FLAGS := -O3 -march=native -fno-trapping-math $(if $(filter x86_64,$(shell uname -m)),-mprefer-vector-width=512)

verify: test-native verify-sweeps verify-large verify-mutants verify-fuzz

# ONLY is a regular expression that picks parts, such as ONLY=pow-float16.
verify-sweeps: build .build/oracle.node
	node tests/verify/sweep.js --only '$(ONLY)'

# One part, such as verify-part-sin-float32.
verify-part-%: build .build/oracle.node
	node tests/verify/sweep.js --only '^$*$$'

verify-sample: build .build/oracle.node
	node tests/verify/sweep.js --sample 8
	node tests/verify/sweep.js --sample 2 --module wasm/scalar.wasm

verify-large: build
	node tests/verify/large.js

# ONLY picks faults by their description.
verify-mutants: build .build/oracle.node
	node tests/verify/mutants.js '$(ONLY)'

# A changed copy of src. Only what a fault touches is compiled again, and the link leaves out Binaryen's slow passes.
MUTANT_OBJECTS := $(C_SOURCES:src/%.c=.build/mutant/%.o)
-include $(MUTANT_OBJECTS:.o=.d)

.build/mutant/%.o: .build/mutant/%.c
	$(EMCC) $(filter-out -I%,$(C_FLAGS)) -I.build/mutant -O2 -msimd128 -mno-bulk-memory -mno-bulk-memory-opt -w -MMD -c $< -o $@

.build/mutant/simd.wasm: $(MUTANT_OBJECTS)
	$(EMCC) $(WASM_FLAGS) -O1 -msimd128 $^ -o $@

# PROGRAMS is how many, and SEED the first seed. LANEWISE may name the folder of another build of the package.
verify-fuzz: build
	node tests/fuzz/run.js --programs $(or $(PROGRAMS),100000) --seed $(or $(SEED),1)

hard-cases: .build/oracle.node
	node tests/verify/find-hard-cases.js > tests/node/hard-cases.txt

test-native: build .build/bounds .build/function-bounds .build/replay
	.build/bounds
	.build/function-bounds
	node --test tests/native/kernels.test.js

.build/estimate-block.o: tests/verify/estimate-block.c tests/verify/operation.h
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) $(ORACLE_FLAGS) -ffast-math -fPIC -c $< -o $@

.build/oracle.node: tests/verify/oracle.c tests/verify/fold-angles.c tests/verify/close-pairs.c .build/estimate-block.o
	$(CC) $(C_FLAGS) $(ORACLE_FLAGS) -fPIC -shared -isystem $(NODE_INCLUDE) $^ -o $@ -lmpfr -lm

.build/bounds: tests/native/bounds.c tests/native/trials.h $(C_SOURCES) $(C_HEADERS) $(SIMDE_TOOLS)
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) -O1 $< src/kernels/pow/precise.c src/math/precise_log2.c -o $@ -lmpfr -lm

# The test includes the sources whose static functions it calls, and links the others.
INCLUDED_SOURCES = $(shell sed -n 's|^.include "\(.*\.c\)".*|src/\1|p' tests/native/function-bounds.c)
BOUNDS_SOURCES = $(filter src/math/% src/kernels/functions/shared/%,$(C_SOURCES)) \
  $(patsubst %,src/kernels/functions/%.c,exp exp2 log2 atan2)
.build/function-bounds: tests/native/function-bounds.c tests/native/trials.h $(C_SOURCES) $(C_HEADERS) $(SIMDE_TOOLS)
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) -O1 -fwrapv $< \
	  $(filter-out $(INCLUDED_SOURCES),$(BOUNDS_SOURCES)) -o $@ -lmpfr -lm

.build/replay: tests/native/replay.c $(C_SOURCES) $(C_HEADERS) $(SIMDE_TOOLS)
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) -Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -rdynamic \
	  -include tests/native/wrapping-lanes.h $< $(C_SOURCES) -o $@ -lm
