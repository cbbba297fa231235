package python

import "fairlead/internal/text"

// harmful are the built-in names that can do harm.
const harmful = `open exec eval compile getattr setattr delattr globals locals vars breakpoint help __import__ __builtins__
	__loader__ __spec__`

const harmlessBuiltins = `abs all any ascii bin bool bytearray bytes callable chr classmethod complex dir divmod
	exit filter float format frozenset hash hex id input int iter object oct ord pow property quit
	repr round slice staticmethod sum __name__ __doc__ NotImplemented Ellipsis
	BaseException Exception ArithmeticError AssertionError AttributeError BrokenPipeError ConnectionError
	DeprecationWarning EOFError FileExistsError FileNotFoundError IOError ImportError IndexError IsADirectoryError
	KeyError KeyboardInterrupt LookupError ModuleNotFoundError NameError NotADirectoryError NotImplementedError OSError
	OverflowError PermissionError RecursionError RuntimeError StopIteration SyntaxError SystemExit TimeoutError TypeError
	UnicodeDecodeError UnicodeEncodeError UnicodeError UserWarning ValueError ZeroDivisionError`

// harmlessMembers lists what can do no harm in a module, and reports whether the
// module is safe to import. "*" is for modules that are written in C, which hold
// no other modules as members.
func harmlessMembers(module string) (members string, known bool) {
	switch module {
	case "math", "cmath", "itertools", "unicodedata", "errno", "__future__":
		return "*", true
	case "sys":
		return `stdin stdout stderr exit version version_info platform executable prefix base_prefix maxsize byteorder
			implementation getsizeof getdefaultencoding getfilesystemencoding getrecursionlimit setrecursionlimit float_info
			hexversion flags builtin_module_names stdlib_module_names`, true
	case "os":
		return `sep linesep pathsep name curdir pardir getpid getppid getuid geteuid getgid getlogin cpu_count uname urandom
			get_terminal_size getloadavg stat lstat access readlink isatty strerror R_OK W_OK X_OK F_OK SEEK_SET SEEK_CUR SEEK_END`, true
	case "os.path":
		return `exists lexists isfile isdir islink isabs ismount getsize getmtime getctime getatime split
			relpath commonpath commonprefix samefile sep`, true
	case "json":
		return "load loads dump JSONDecodeError JSONDecoder JSONEncoder", true
	case "json.decoder":
		return "JSONDecodeError JSONDecoder", true
	case "re":
		return `compile search match fullmatch findall finditer sub subn split escape error Pattern Match
			A ASCII I IGNORECASE M MULTILINE S DOTALL X VERBOSE U UNICODE`, true
	case "collections":
		return "Counter defaultdict OrderedDict deque namedtuple ChainMap", true
	case "collections.abc", "typing":
		return `Any Callable Dict Iterable Iterator List Literal Mapping NamedTuple Optional Sequence Set Tuple TypedDict
			Union TYPE_CHECKING TypeVar Generic Protocol Final Annotated Type cast`, true
	case "datetime":
		return "datetime date time timedelta timezone UTC", true
	case "time":
		return `time time_ns sleep monotonic perf_counter perf_counter_ns process_time strftime strptime gmtime localtime
			mktime ctime asctime tzname timezone`, true
	case "csv":
		return "reader writer DictReader DictWriter Sniffer field_size_limit Error QUOTE_ALL QUOTE_MINIMAL QUOTE_NONE QUOTE_NONNUMERIC", true
	case "yaml":
		return "safe_load safe_load_all dump safe_dump dump_all safe_dump_all YAMLError __version__", true
	case "tomllib", "tomli", "plistlib":
		return "load loads dumps TOMLDecodeError", true
	case "hashlib", "hmac":
		return "md5 sha1 sha224 sha256 sha384 sha512 sha3_256 blake2b blake2s new file_digest pbkdf2_hmac compare_digest", true
	case "base64", "binascii", "zlib", "gzip", "bz2", "lzma", "codecs":
		return "b64encode urlsafe_b64encode b32encode b16encode b85encode hexlify crc32 adler32 compress encode Error error", true
	case "random", "secrets":
		return `random randint randrange choice choices sample shuffle seed uniform gauss getrandbits Random
			token_hex token_bytes token_urlsafe randbelow`, true
	case "statistics":
		return "mean fmean median mode stdev pstdev variance pvariance quantiles geometric_mean correlation", true
	case "string":
		return "ascii_letters ascii_lowercase ascii_uppercase digits hexdigits punctuation printable whitespace capwords Template", true
	case "urllib.parse":
		return "urlparse urlsplit urlunparse urlunsplit urljoin urlencode quote quote_plus unquote unquote_plus parse_qs parse_qsl", true
	case "platform":
		return "system machine platform release version processor architecture node uname mac_ver python_version python_implementation", true
	case "ast":
		return `parse dump unparse walk literal_eval iter_child_nodes get_docstring get_source_segment NodeVisitor Assign
			AsyncFunctionDef Attribute Call ClassDef Constant Expr FunctionDef Import ImportFrom Module Name Return AnnAssign Assert
			AugAssign Await BinOp BoolOp Compare Dict ExceptHandler For If JoinedStr Lambda List Load Raise Store Subscript Try Tuple While With`, true
	default:
		members = harmlessInSmallModule(module)
		return members, members != ""
	}
}

func harmlessInSmallModule(module string) string {
	switch module {
	case "gc":
		return "collect"
	case "asyncio":
		return "run sleep gather wait_for create_task TimeoutError"
	case "bisect", "heapq":
		return "bisect bisect_left bisect_right insort heappush heappop heapify nlargest nsmallest merge"
	case "calendar", "zoneinfo":
		return "timegm monthrange isleap month_name day_name ZoneInfo"
	case "contextlib":
		return "suppress contextmanager redirect_stdout redirect_stderr nullcontext"
	case "copy":
		return "copy deepcopy"
	case "dataclasses", "enum":
		return "dataclass field fields asdict astuple replace Enum IntEnum StrEnum auto"
	case "decimal", "fractions":
		return "Decimal getcontext ROUND_HALF_UP ROUND_HALF_EVEN ROUND_DOWN Fraction"
	case "difflib":
		return "unified_diff context_diff ndiff SequenceMatcher get_close_matches"
	case "fnmatch", "glob":
		return "fnmatch fnmatchcase filter translate escape"
	case "functools":
		return "reduce partial cmp_to_key lru_cache cache wraps"
	case "html":
		return "escape unescape"
	case "html.parser":
		return "HTMLParser"
	case "importlib.metadata":
		return "version metadata requires PackageNotFoundError"
	case "inspect":
		return "getsource getsourcelines getfile getsourcefile getdoc signature isclass isfunction iscoroutinefunction"
	case "io":
		return "StringIO BytesIO TextIOWrapper"
	case "ipaddress":
		return "ip_address ip_network IPv4Address IPv4Network IPv6Address"
	case "operator":
		return "itemgetter add sub mul truediv neg"
	case "pathlib":
		return "PurePath PurePosixPath"
	case "pprint":
		return "pprint pformat pp"
	case "requests", "httpx", "urllib.error", "urllib.request":
		return "RequestException HTTPError ConnectionError Timeout URLError __version__"
	case "shlex":
		return "join"
	case "shutil":
		return "which disk_usage get_terminal_size Error"
	case "site", "sysconfig":
		return "getsitepackages getusersitepackages get_path get_paths get_config_var get_platform get_python_version"
	case "socket":
		return "gethostname"
	case "sqlite3":
		return "Row Error OperationalError DatabaseError IntegrityError sqlite_version version"
	case "ssl":
		return "OPENSSL_VERSION"
	case "stat":
		return "filemode S_ISDIR S_ISREG S_ISLNK S_IMODE S_IEXEC S_IXUSR S_IXGRP S_IXOTH"
	case "struct":
		return "pack unpack unpack_from iter_unpack calcsize error"
	case "subprocess":
		return "PIPE DEVNULL STDOUT CalledProcessError TimeoutExpired"
	case "textwrap":
		return "indent fill wrap shorten"
	case "traceback":
		return "print_exc format_exc print_exception"
	case "uuid":
		return "uuid1 uuid3 uuid4 uuid5 UUID NAMESPACE_DNS NAMESPACE_URL"
	case "warnings":
		return "warn simplefilter catch_warnings"
	case "xml.etree.ElementTree":
		return "fromstring tostring indent ParseError Element SubElement"
	default:
		return harmlessInOtherModule(module)
	}
}

// harmlessInOtherModule also serves the objects of library.go.
func harmlessInOtherModule(module string) string {
	switch module {
	case archive:
		return "namelist infolist getinfo getnames getmembers getmember read testzip printdir list close"
	case "logging", logger:
		return "debug info warning error exception critical setLevel DEBUG INFO WARNING ERROR CRITICAL"
	case settings:
		return "sections options items get getint getboolean has_section has_option read_string"
	case options:
		return "add_argument parse_args parse_known_args print_help error"
	case "concurrent.futures":
		return "ThreadPoolExecutor as_completed wait"
	case "colorsys":
		return "rgb_to_hls hls_to_rgb rgb_to_hsv hsv_to_rgb"
	case "getpass":
		return "getuser"
	case "keyword":
		return "kwlist iskeyword"
	case "locale":
		return "getlocale getpreferredencoding"
	case "mimetypes":
		return "guess_type guess_extension"
	case "multiprocessing":
		return "cpu_count"
	case "types":
		return "SimpleNamespace"
	case "zipfile":
		return "is_zipfile BadZipFile ZIP_DEFLATED"
	}
	if text.Among(module, onlyImported) {
		return " "
	}
	return ""
}

// onlyImported are safe to import, as a check that one is installed does. None of their members is harmless.
const onlyImported = `argparse builtins concurrent configparser fileinput importlib importlib.util py_compile tarfile tempfile
	timeit urllib xml xml.etree
	aiohttp boto3 click cv2 django dotenv fastapi flask jinja2 jsonschema lxml mypy pip playwright pytest redis
	rich setuptools tensorflow torch transformers uvicorn`

// harmlessMethods are harmless on every object that the harmless functions can make.
const harmlessMethods = `capitalize casefold center count decode encode endswith expandtabs find index isalnum isalpha isascii
	isdecimal isdigit isidentifier islower isnumeric isprintable isspace istitle isupper join ljust lower lstrip maketrans
	partition removeprefix removesuffix replace rfind rindex rjust rpartition rsplit rstrip split splitlines startswith
	strip swapcase title translate upper zfill hex format
	append appendleft clear copy extend insert pop popleft popitem remove reverse sort rotate move_to_end
	get items keys values setdefault update fromkeys most_common elements total subtract from_iterable
	add discard difference difference_update intersection intersection_update isdisjoint issubset issuperset union
	symmetric_difference bit_length bit_count to_bytes from_bytes is_integer quantize limit_denominator
	search match fullmatch findall finditer sub subn group groups groupdict span start end expand
	read readline readlines write writelines flush close seek tell isatty fileno getvalue reconfigure
	writerow writerows writeheader sniff raw_decode digest hexdigest substitute safe_substitute geturl
	now utcnow today fromtimestamp utcfromtimestamp fromisoformat strptime strftime isoformat timestamp astimezone date
	time weekday isoweekday isocalendar total_seconds timetuple combine utcoffset
	random randint choice shuffle sample uniform ratio get_opcodes get_matching_blocks
	getroot iter findtext itertext set feed visit generic_visit
	json raise_for_status getcode getheader getheaders info iter_lines iter_content
	fetchone fetchall fetchmany cursor commit rollback wait poll communicate check_returncode
	exists is_file is_dir is_symlink is_absolute is_relative_to relative_to samefile stat lstat as_posix as_uri
	map submit result shutdown _asdict _replace`

// fileMethods act on a file if their object is a path.
const fileMethods = `read_text read_bytes write_text write_bytes open unlink rmdir mkdir touch chmod lchmod rename
	symlink_to hardlink_to link_to copy_into move move_into glob rglob iterdir walk`

// reflective are attributes that lead to modules, frames or code.
const reflective = `gi_frame gi_code cr_frame ag_frame tb_frame f_back f_globals f_locals f_builtins f_code mro
	loader environ environb modules sys os builtins subprocess shutil parser load_extension enable_load_extension`

// harmlessPrivate are the attributes with a leading underscore that lead nowhere.
const harmlessPrivate = "__name__ __qualname__ __module__ __doc__ __version__ __file__ _asdict _replace _fields"
