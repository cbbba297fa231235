package sql

import (
	"strings"

	"fairlead/internal/text"
)

const (
	objects = "database schema table index view materialized sequence function procedure trigger type extension user role keyspace " +
		"owned"

	// syntax lists the keywords and types that a bracket may follow.
	syntax = "select from where and or not in exists any all some as on using join lateral values over filter group by having when " +
		"then else case union intersect except between like ilike is limit offset distinct array row cast try_cast convert " +
		"extract materialized rollup cube sets partition match against glob regexp rlike escape zone index key bernoulli system " +
		"repeatable exclude columns qualify explain describe summarize with recursive for varchar char numeric decimal timestamp " +
		"interval binary"

	pureFunctions = "count sum total avg min max median mode stddev stddev_pop stddev_samp variance var_pop var_samp corr bool_and bool_or " +
		"every bit_and bit_or any_value arg_max arg_min group_concat string_agg listagg list percentile_cont percentile_disc " +
		"quantile quantile_cont approx_count_distinct grouping row_number rank dense_rank percent_rank cume_dist ntile lag lead " +
		"first last first_value last_value nth_value coalesce nullif ifnull isnull nvl if iif greatest least abs ceil ceiling " +
		"floor round trunc truncate mod div power pow sqrt exp ln log log2 log10 sign pi sin cos tan radians degrees random rand " +
		"width_bucket length char_length character_length octet_length bit_length len lower upper lcase ucase initcap trim ltrim " +
		"rtrim btrim lpad rpad left right mid substr substring substring_index instr locate position strpos replace translate " +
		"overlay reverse repeat concat concat_ws format printf split_part starts_with ends_with contains ascii chr unicode hex " +
		"unhex encode decode md5 sha1 sha2 sha256 crc32 quote quote_ident quote_literal field find_in_set string_to_array " +
		"string_split similarity unaccent typeof now date time datetime julianday unixepoch strftime strptime timediff age " +
		"date_trunc date_part date_bin date_add date_sub date_diff date_format datediff timestampdiff from_unixtime " +
		"unix_timestamp utc_timestamp curdate curtime current_timestamp clock_timestamp convert_tz timezone str_to_date year " +
		"month week day hour minute second epoch epoch_ms make_date make_interval time_bucket to_char to_date to_timestamp " +
		"to_number to_hex json jsonb to_json to_jsonb row_to_json array unnest cardinality generate_series generate_subscripts " +
		"range to_tsvector to_tsquery plainto_tsquery websearch_to_tsquery ts_rank ts_headline snippet highlight bm25 " +
		"gen_random_uuid uuid bin_to_uuid uuid_to_bin convert_from version database schema user current_user current_database " +
		"current_schema current_schemas current_setting connection_id sqlite_version changes last_insert_rowid last_insert_id " +
		"inet_server_addr inet_server_port inet_client_addr to_regclass format_type obj_description col_description " +
		"has_table_privilege has_schema_privilege has_database_privilege has_function_privilege has_column_privilege " +
		"pg_size_pretty pg_database_size pg_relation_size pg_total_relation_size pg_table_size pg_indexes_size pg_column_size " +
		"pg_typeof pg_backend_pid pg_blocking_pids pg_is_in_recovery pg_postmaster_start_time pg_current_wal_lsn pg_wal_lsn_diff " +
		"pg_table_is_visible pg_has_role st_astext st_asgeojson st_distance st_x st_y"

	// pureFamilies lists prefixes. A name that goes on with a verb of change is the database's own function, and not known.
	pureFamilies = "json_ jsonb_ array_ regexp_ pg_get_ pragma_"

	fileReaders = "readfile load_file pg_read_file pg_read_binary_file read_csv read_csv_auto read_json read_json_auto read_ndjson " +
		"read_parquet read_text read_blob read_xlsx parquet_scan parquet_schema parquet_metadata"

	changingFunctions = "nextval setval set_config pg_terminate_backend pg_cancel_backend pg_reload_conf pg_promote pg_switch_wal pg_stat_reset " +
		"pg_stat_statements_reset pg_drop_replication_slot pg_notify lo_import lo_export lo_unlink dblink dblink_exec"

	// readingPragmas only report, or last only as long as the connection.
	readingPragmas = "table_info table_xinfo table_list index_list index_info index_xinfo foreign_key_list foreign_key_check integrity_check " +
		"quick_check database_list collation_list function_list module_list pragma_list compile_options page_count freelist_count " +
		"data_version foreign_keys busy_timeout cache_size query_only case_sensitive_like temp_store mmap_size synchronous " +
		"show_tables database_size version"

	// storedPragmas change the file when they are given a value.
	storedPragmas = "journal_mode user_version schema_version application_id page_size auto_vacuum encoding writable_schema " +
		"wal_autocheckpoint max_page_count locking_mode secure_delete"
)

func isPure(name string) bool {
	if text.Among(name, syntax) || text.Among(name, pureFunctions) || text.Among(name, fileReaders) {
		return true
	}
	for prefix := range strings.FieldsSeq(pureFamilies) {
		if rest, ok := strings.CutPrefix(name, prefix); ok {
			verb, _, _ := strings.Cut(rest, "_")
			return !text.Among(verb, "drop delete purge wipe reset truncate exec execute import export optimize")
		}
	}
	return false
}
