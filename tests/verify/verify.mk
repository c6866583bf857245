# Checks against MPFR, and the native build. They need a C compiler and MPFR's headers (libmpfr-dev on Debian).

.PHONY: verify verify-sweeps verify-sample verify-large verify-mutants verify-fuzz hard-cases test-native

NODE_INCLUDE ?= $(shell node -p "path.join(process.execPath, '../../include/node')")
NATIVE_FLAGS := $(C_FLAGS) -isystem $(SIMDE)

verify: test-native verify-sweeps verify-large verify-mutants verify-fuzz

# ONLY is a regular expression that picks parts, such as ONLY=pow-float16.
verify-sweeps: build .build/oracle.node
	node tests/verify/sweep.js --only '$(ONLY)'

verify-sample: build .build/oracle.node
	node tests/verify/sweep.js --sample 24
	node tests/verify/sweep.js --sample 4 --module wasm/scalar.wasm

verify-large: build
	node tests/verify/large.js

verify-mutants: build .build/oracle.node
	node tests/verify/mutants.js

# PROGRAMS is how many, and SEED the first seed. LANEWISE may name the folder of another build of the package.
verify-fuzz: build
	node tests/fuzz/run.js --programs $(or $(PROGRAMS),100000) --seed $(or $(SEED),1)

hard-cases: .build/oracle.node
	node tests/verify/find-hard-cases.js > tests/node/hard-cases.txt

test-native: build .build/bounds .build/replay
	.build/bounds
	node --test tests/native/kernels.test.js

.build/estimate-block.o: tests/verify/estimate-block.c tests/verify/operation.h
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) -O3 -march=native -ffast-math -fPIC -c $< -o $@

.build/oracle.node: tests/verify/oracle.c .build/estimate-block.o
	$(CC) $(C_FLAGS) -O3 -march=native -fPIC -shared -isystem $(NODE_INCLUDE) $^ -o $@ -lmpfr -lm

.build/bounds: tests/native/bounds.c $(C_SOURCES) $(C_HEADERS) $(SIMDE_TOOLS)
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) -O1 $< src/kernels/pow/precise.c src/math/precise_log2.c src/math/evaluate.c -o $@ -lmpfr -lm

.build/replay: tests/native/replay.c $(C_SOURCES) $(C_HEADERS) $(SIMDE_TOOLS)
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -rdynamic \
	  -include tests/native/wrapping-lanes.h $< $(C_SOURCES) -o $@ -lm
