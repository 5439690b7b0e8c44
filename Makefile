# The everyday commands. CMakeLists.txt describes the build itself.
BUILD ?= build
TARGETS ?= all
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

.PHONY: all play web dist test develop install packages gomocup single-file portability clean

all:
	@scripts/install-packages build
	@cmake -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)
	@cmake --build $(BUILD) -j $(JOBS)

play: all
	@$(BUILD)/quinstone play $(ARGS)

web:
	@scripts/install-packages web
	@$(MAKE) all
	@$(BUILD)/quinstone web $(ARGS)

# The npm package's files, which `npm pack` asks for.
dist:
	@scripts/install-packages web
	@cmake -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)
	@cmake --build $(BUILD) -j $(JOBS) --target npm_package
	@rm -rf dist && cp -R $(BUILD)/web/dist dist

# Also builds the tests, the examples and the training tools.
develop:
	@scripts/install-packages test
	@cmake -B $(BUILD) --log-level=WARNING -DQS_DEVELOP=ON $(CMAKE_FLAGS)
	@cmake --build $(BUILD) -j $(JOBS) --target $(TARGETS)

test: develop
	@scripts/install-tool $(if $(wildcard build-tools/pytorch/.installed),pytorch,wheel)
	@cd $(BUILD) && ctest -j $(JOBS) --output-on-failure $(CTEST_FLAGS)

install: all
	@cmake --install $(BUILD) --prefix "$(PREFIX)"

# A .deb and a tarball.
packages:
	@scripts/install-packages web
	@scripts/install-packages packages
	@$(MAKE) all
	@cd $(BUILD) && cpack

# The entry for Gomocup: a ZIP with the engine for 64-bit Windows.
gomocup:
	@scripts/install-packages gomocup
	@cmake -B $(BUILD)/windows --log-level=WARNING -DCMAKE_TOOLCHAIN_FILE=packaging/mingw.cmake
	@cmake --build $(BUILD)/windows -j $(JOBS)
	@cd $(BUILD)/windows && cpack

single-file:
	@python3 packaging/single_file.py $(BUILD)/single-file
	@ls $(BUILD)/single-file/*

portability:
	@BUILD=$(BUILD) scripts/portability $(PLATFORMS)

clean:
	rm -rf $(BUILD) dist
