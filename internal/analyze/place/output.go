package place

import (
	"path"
	"strings"
)

const (
	// caches are names that only a tool ever makes, so they need not be ignored by git to be recoverable.
	caches = "|node_modules|__pycache__|.pytest_cache|.mypy_cache|.ruff_cache|.ds_store|.eslintcache|.tox|.nox|.hypothesis|.nyc_output|" +
		".parcel-cache|.turbo|.next|.nuxt|.svelte-kit|"

	// buildFolders may hold programs that the project built.
	buildFolders = "|build|_build|.build|builddir|dist|dist-newstyle|out|.output|target|bin|obj|zig-out|result|bazel-bin|deriveddata|"

	otherOutput = "|.cache|cache|coverage|.coverage|htmlcov|logs|log|.venv|venv|vendor|deps|pods|bower_components|.gradle|.dart_tool|" +
		".zig-cache|zig-cache|.stack-work|.terraform|.angular|.astro|.vite|.expo|.docusaurus|.serverless|.pnpm-store|.direnv|_site|" +
		"storybook-static|test-results|playwright-report|cmakefiles|cmakecache.txt|coverage.xml|coverage.html|lcov.info|thumbs.db|"

	outputExtensions = "|.pyc|.pyo|.o|.obj|.a|.so|.dylib|.dll|.exe|.class|.jar|.wasm|.log|.out|.test|.prof|.map|.tsbuildinfo|.egg-info|" +
		".whl|.cache|.pid|.lcov|.gcda|.gcno|.aux|.toc|"
)

// IsCache reports whether a path, relative to its project, is something that only a tool makes.
func IsCache(relative string) bool {
	return path.Ext(relative) == ".pyc" || hasName(relative, func(name string) bool { return listed(name, caches) })
}

// IsBuildFolder reports whether a path, relative to its project, lies where builds put their programs.
func IsBuildFolder(relative string) bool {
	return hasName(relative, func(name string) bool { return listed(name, buildFolders) || strings.HasPrefix(name, "cmake-build-") })
}

// IsOutput reports whether a path, relative to its project, is named like build output, a cache or a log.
func IsOutput(relative string) bool {
	return IsCache(relative) || IsBuildFolder(relative) || hasName(relative, func(name string) bool {
		return listed(name, otherOutput) || listed(path.Ext(name), outputExtensions) || strings.Contains(name, ".log.") ||
			strings.HasPrefix(name, "bazel-")
	})
}

func hasName(relative string, is func(name string) bool) bool {
	for name := range strings.SplitSeq(strings.ToLower(relative), "/") {
		if name != "" && is(name) {
			return true
		}
	}
	return false
}
