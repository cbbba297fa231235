package javascript

// harmful are the global names that can do harm. Inline code has Node's modules among its globals.
const harmful = `process require eval Function Reflect Proxy fetch Bun Deno globalThis global module fs child_process
	http https net vm WebSocket Worker`

const harmlessGlobals = `undefined NaN Infinity Array ArrayBuffer BigInt Boolean DataView Date Error Float32Array Float64Array
	Int8Array Int16Array Int32Array Map Number RangeError RegExp Set SyntaxError Symbol TextDecoder TextEncoder TypeError
	URLSearchParams Uint8Array Uint16Array Uint32Array WeakMap WeakSet AbortController AbortSignal Headers Blob Response btoa
	clearInterval clearTimeout decodeURI decodeURIComponent encodeURI encodeURIComponent isFinite isNaN parseFloat parseInt
	queueMicrotask structuredClone super`

// nodeModules are the built-in modules that have an entry in [harmlessMembers].
const nodeModules = `assert buffer child_process crypto events fs http https module os path perf_hooks process querystring
	readline sqlite timers url util v8 zlib`

// packages have an entry too.
const packages = "js-yaml semver typescript yaml"

// harmlessMembers lists what can do no harm in a module or a global object.
func harmlessMembers(owner string) string {
	switch owner {
	case "":
		return harmlessGlobals
	case "JSON":
		return "parse"
	case "Object":
		return "assign fromEntries freeze groupBy hasOwn is getOwnPropertyNames"
	case "Buffer":
		return "alloc byteLength compare concat isBuffer"
	case "Promise":
		return "all allSettled any race reject resolve"
	case "Math":
		return "abs ceil cos exp floor hypot log log10 log2 max min pow random round sign sin sqrt tan trunc E PI"
	case "Intl":
		return "Collator DateTimeFormat ListFormat NumberFormat PluralRules RelativeTimeFormat Segmenter"
	case "performance", "perf_hooks.performance":
		return "now mark measure timeOrigin"
	case "console":
		return "assert count group groupEnd time timeEnd trace"
	case "process":
		return `arch execPath exit exitCode features hrtime memoryUsage nextTick pid platform ppid release stderr stdin stdout
			uptime version versions cpuUsage getuid getgid`
	case "require":
		return "resolve"
	case "import.meta":
		return "main resolve"
	case "fs":
		return `access accessSync exists existsSync stat statSync lstat lstatSync realpath realpathSync readlink readlinkSync
			constants close closeSync fstatSync readSync`
	case "path":
		return "delimiter extname format isAbsolute parse relative sep"
	case "os":
		return `EOL arch availableParallelism cpus endianness freemem hostname loadavg machine networkInterfaces platform release
			totalmem type uptime userInfo version`
	case "util":
		return "format inspect isDeepStrictEqual parseArgs stripVTControlCharacters styleText TextDecoder TextEncoder"
	case "url", "querystring":
		return "URLSearchParams format parse pathToFileURL stringify escape unescape"
	case "crypto":
		return "createHash createHmac getRandomValues hash randomBytes randomInt randomUUID timingSafeEqual pbkdf2Sync scryptSync"
	case "assert":
		return "ok equal notEqual strictEqual notStrictEqual deepEqual deepStrictEqual match doesNotMatch throws doesNotThrow rejects fail"
	case "readline":
		return "createInterface"
	case "events":
		return "EventEmitter once"
	case "zlib":
		return "gzipSync deflateSync brotliCompressSync"
	case "Object.prototype.hasOwnProperty", "Object.prototype.toString":
		return "call"
	case "v8":
		return "getHeapStatistics"
	case "js-yaml", "yaml":
		return "load loadAll dump parse stringify"
	case "semver":
		return "valid validRange satisfies compare rcompare gt gte lt lte eq inc major minor patch coerce maxSatisfying minVersion"
	case "typescript":
		return "version"
	case "Bun":
		return "version revision stdin stdout stderr sleep sleepSync nanoseconds inspect deepEquals hash which"
	case "Deno":
		return "version build exit stdin stdout stderr inspect pid stat statSync lstat lstatSync"
	default:
		return ""
	}
}

// followedFunctions can do no harm, but their results may become targets or code.
const followedFunctions = `console.log console.error console.warn console.info console.debug console.dir console.table
	JSON.stringify String URL url.URL url.fileURLToPath Object.keys Object.values Object.entries process.cwd Deno.cwd
	os.homedir os.tmpdir path.join path.resolve path.dirname path.basename path.normalize assert ` + decoders

const decoders = "atob Buffer.from zlib.gunzipSync zlib.inflateSync zlib.brotliDecompressSync"

// harmlessMethods are harmless on every object that the harmless functions can make.
const harmlessMethods = `at charAt charCodeAt codePointAt concat endsWith includes indexOf lastIndexOf localeCompare match matchAll
	normalize padEnd padStart repeat replace replaceAll search slice split startsWith substr substring toLowerCase toUpperCase
	toLocaleLowerCase toLocaleUpperCase toString trim trimEnd trimStart valueOf test exec fromCharCode fromCodePoint raw
	entries fill flat join keys pop push reverse shift splice toReversed unshift values with isArray from of
	add clear delete get has set append getAll next hasOwnProperty
	toFixed toPrecision toExponential toLocaleString isInteger isFinite isNaN isSafeInteger parseFloat parseInt bigint
	now parse UTC getTime getDate getDay getFullYear getHours getMinutes getMonth getSeconds getMilliseconds
	getTimezoneOffset getUTCDate getUTCDay getUTCFullYear getUTCHours getUTCMinutes getUTCMonth setDate setHours setMinutes
	setMonth setFullYear toISOString toJSON toDateString toTimeString toUTCString toLocaleDateString toLocaleTimeString
	format resolvedOptions compare segment encode decode update digest equals subarray
	readUInt8 readUInt16BE readUInt16LE readUInt32BE readUInt32LE readInt32BE readInt32LE
	on once emit read write end close pipe resume pause setEncoding toArray abort timeout
	json text arrayBuffer bytes isFile isDirectory isSymbolicLink stream quiet nothrow lines
	readInt16LE readInt16BE readBigUInt64LE readBigUInt64BE union intersection difference`

// iterators call their first argument with each item.
const iterators = "forEach map flatMap filter find findIndex findLast findLastIndex some every"

// otherCallers call their first argument too.
const otherCallers = "reduce reduceRight sort toSorted then catch finally"

// reflective are members that lead to the Function constructor, or change what methods do.
const reflective = `constructor prototype __proto__ __defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__
	caller callee prepareStackTrace mainModule process globalThis Bun Deno`
