# Pinned tools, each installed into .toolchain/ when a target first needs it.

TOOLS := $(CURDIR)/.toolchain
EMSCRIPTEN_VERSION := 4.0.9

conda-emscripten := emscripten=$(EMSCRIPTEN_VERSION) clang=21.1.8
conda-simde := simde=0.8.2
conda-clang-tools := clang-tools=21.1.8 clang=21.1.8
conda-python := python=3.12 numpy safetensors ml_dtypes ruff
conda-engines := nodejs deno

$(TOOLS)/%/.installed:
	@command -v micromamba >/dev/null || { \
	  echo "This needs $(conda-$*) from conda-forge. Install micromamba (https://mamba.readthedocs.io) and run make again."; \
	  echo "An emcc $(EMSCRIPTEN_VERSION) on PATH, and SIMDE=<folder holding simde/>, also build the modules."; \
	  exit 1; }
	micromamba create --yes --quiet --prefix $(@D) --override-channels --channel conda-forge $(conda-$*)
	@touch $@

# conda-forge's Emscripten comes with a Binaryen too old to link at -O3.
BINARYEN := $(TOOLS)/binaryen/node_modules/binaryen
$(TOOLS)/binaryen/.installed:
	npm install --silent --prefix $(@D) binaryen@123.0.0
	@touch $@

# conda-forge's Bun crashes whenever a worker ends, so this is its makers' build.
BUN := $(TOOLS)/bun/node_modules/.bin/bun
$(TOOLS)/bun/.installed:
	npm install --silent --prefix $(@D) bun@1.5.0
	@touch $@

SIMDE ?= $(TOOLS)/simde/include
SIMDE_TOOLS := $(if $(filter $(TOOLS)/%,$(SIMDE)),$(TOOLS)/simde/.installed)

ifneq ($(shell emcc --version 2>/dev/null | head -n 1 | grep -F ' $(EMSCRIPTEN_VERSION)'),)
EMCC := emcc
else
EMCC_TOOLS := $(TOOLS)/emscripten/.installed $(TOOLS)/binaryen/.installed
EMCC := PATH="$(TOOLS)/emscripten/bin:$$PATH" EM_BINARYEN_ROOT=$(BINARYEN) emcc
endif
