# Libraries for data, by language. A key lists top-level modules. A name that is in no list is not understood.
# Each list names functions and methods alike, separated by spaces:
#
#   modules     submodules, whose members are looked up in the same lists
#   computes    touch nothing outside the script
#   evaluates   the same, but text among their arguments is an expression, or the name of a method
#   reads       read the file or address in their first argument
#   writes      write the file in their first argument, if they are given one
#   opens       connect to the SQLite file in their first argument
#   connects    connect to the database that their arguments describe
#   statements  wrap the SQL in their first argument
#   queries     run the SQL in their first argument
#   stores      put rows into a table
#
# A method whose name a standard object has too, such as write or open, is judged as that object's.

python:
  pandas polars pyarrow:
    modules: parquet csv feather compute api types testing
    computes: >-
      DataFrame Series Index MultiIndex Categorical Timestamp Timedelta Period NA NaT Grouper NamedAgg DateOffset Table
      LazyFrame Int32 Int64 Float32 Float64 Utf8 String Boolean Date Datetime
      concat merge merge_asof crosstab cut qcut get_dummies json_normalize date_range isna isnull notna notnull
      set_option option_context to_datetime to_numeric to_timedelta from_dict from_records from_tuples from_pandas
      from_pydict from_pylist col lit when then otherwise alias len is_numeric_dtype assert_frame_equal
      head tail describe value_counts nunique unique n_unique null_count memory_usage groupby group_by resample rolling
      expanding ewm pivot pivot_table melt unpivot stack unstack explode transpose squeeze sort_values sort_index rank
      nlargest nsmallest reset_index set_index reindex rename_axis drop dropna drop_nulls drop_duplicates duplicated fillna
      fill_null ffill bfill interpolate astype cast assign select select_dtypes with_columns filter where mask isin is_in
      is_null is_not_null between contains extract cat clip shift diff pct_change cumsum cumprod cummax cummin cumcount
      sum mean median mode min max std var sem skew kurt quantile corr cov prod abs round any all first last nth size
      idxmin idxmax eq ne lt le gt ge sub mul div equals compare combine_first iterrows itertuples iter_rows get_group
      get_level_values droplevel tz_convert tz_localize normalize floor ceil day_name month_name collect lazy limit over
      slice item tolist to_list to_dict to_dicts to_frame to_numpy to_records to_series to_pandas to_pylist to_pydict
      to_period to_timestamp to_pydatetime get_figure plot hist boxplot bar barh line
    evaluates: query eval apply agg aggregate transform applymap pipe
    reads: >-
      read_csv read_table read_json read_ndjson read_parquet read_excel read_feather read_fwf read_orc read_html read_ipc
      read_schema read_metadata scan_csv scan_parquet scan_ndjson
    writes: >-
      to_csv to_json to_parquet to_excel to_feather to_pickle to_html to_markdown to_string to_latex write_csv write_json
      write_ndjson write_parquet
    queries: read_sql read_sql_query read_database
    stores: to_sql write_database
  numpy scipy:
    modules: linalg random fft testing stats spatial distance signal special optimize sparse
    computes: >-
      array asarray ndarray arange linspace logspace zeros ones empty full eye identity zeros_like ones_like full_like
      meshgrid frombuffer dtype nan inf pi e newaxis bool_ int8 int16 int32 int64 uint8 uint16 uint32 uint64 float16
      float32 float64 integer floating finfo iinfo set_printoptions errstate
      reshape ravel flatten squeeze transpose expand_dims concatenate stack hstack vstack column_stack tile repeat roll
      flip pad append split take astype tolist item tobytes nonzero where unique sort argsort argmin argmax argwhere
      searchsorted bincount histogram digitize count_nonzero isin isnan isinf isfinite isclose allclose array_equal
      sum prod mean average median std var min max minimum maximum ptp percentile quantile cumsum cumprod diff gradient
      nansum nanmean nanmedian nanstd nanmin nanmax nanpercentile nan_to_num corrcoef cov any all abs sign round floor
      ceil clip sqrt square power exp log log2 log10 log1p sin cos tan tanh arcsin arccos arctan arctan2 radians degrees
      dot matmul outer cross einsum trace diag interp polyfit polyval convolve norm inv det solve eig eigh svd lstsq
      rfft irfft fftfreq default_rng seed random rand randn randint normal uniform choice permutation shuffle integers
      assert_allclose assert_array_equal pearsonr spearmanr kendalltau linregress ttest_ind ttest_rel ttest_1samp
      mannwhitneyu wilcoxon chi2_contingency ks_2samp zscore entropy pdf cdf ppf sf cdist pdist cosine euclidean
      find_peaks softmax curve_fit minimize csr_matrix toarray
    reads: load loadtxt genfromtxt fromfile
    writes: save savez savez_compressed savetxt tofile
  sklearn:
    modules: metrics pairwise model_selection preprocessing linear_model ensemble cluster decomposition tree
    computes: >-
      accuracy_score precision_score recall_score f1_score roc_auc_score r2_score mean_squared_error mean_absolute_error
      confusion_matrix classification_report cosine_similarity train_test_split cross_val_score KFold StandardScaler
      MinMaxScaler LabelEncoder LinearRegression LogisticRegression Ridge RandomForestClassifier RandomForestRegressor
      DecisionTreeClassifier KMeans PCA fit predict predict_proba score transform fit_transform fit_predict
      tolist mean std round
  matplotlib seaborn:
    modules: pyplot
    computes: >-
      figure subplots subplot add_subplot gca gcf plot scatter bar barh hist boxplot pie imshow heatmap errorbar
      fill_between axhline axvline annotate text title suptitle xlabel ylabel xlim ylim xticks yticks xscale yscale axis
      set_title set_xlabel set_ylabel set_xlim set_ylim set_xticks set_yticks set_xticklabels set_xscale set_yscale
      tick_params twinx legend grid colorbar tight_layout close lineplot barplot histplot scatterplot
    evaluates: use
    reads: imread
    writes: savefig imsave
  PIL:
    modules: Image ImageDraw ImageOps ImageChops ImageStat
    computes: >-
      new fromarray Draw Stat LANCZOS BICUBIC NEAREST Resampling convert resize thumbnail crop paste transpose getpixel
      putpixel getdata getbbox getcolors getextrema getexif histogram verify tobytes difference grayscale rectangle
      ellipse line polygon text
    reads: open
    writes: save
  openpyxl:
    modules: utils
    computes: Workbook get_column_letter iter_rows iter_cols cell create_sheet
    reads: load_workbook
    writes: save
  bs4:
    computes: BeautifulSoup find_all find_next find_parent select select_one get_text prettify has_attr decompose
  pydantic:
    computes: >-
      BaseModel Field ConfigDict ValidationError model_validate model_validate_json model_dump model_dump_json
      model_json_schema errors
  litellm:
    computes: >-
      model_list model_list_set model_cost models_by_provider provider_list get_max_tokens supports_vision
      supports_function_calling
  tabulate toml:
    computes: tabulate loads dumps
  sqlalchemy:
    modules: orm sql
    computes: >-
      connect begin dispose scalar scalars mappings all first one one_or_none inspect get_table_names get_columns
      get_indexes get_foreign_keys get_pk_constraint has_table Session
    connects: create_engine
    statements: text
    queries: execute exec_driver_sql scalar scalars
  psycopg psycopg2 pymysql asyncpg:
    modules: extras rows cursors
    computes: DictCursor RealDictCursor dict_row Error OperationalError
    connects: connect
    queries: execute executemany fetch fetchrow fetchval

javascript:
  pg mysql2 mysql2/promise:
    computes: connect release
    connects: Client Pool createConnection createPool
    queries: query execute
  better-sqlite3:
    computes: all get run iterate pluck columns
    opens: better-sqlite3
    queries: prepare exec
  papaparse csv-parse/sync csv-stringify/sync:
    computes: parse unparse stringify
  date-fns:
    computes: >-
      format formatISO parse parseISO isValid addDays addHours addMonths subDays startOfDay startOfWeek startOfMonth
      endOfDay endOfMonth differenceInDays differenceInHours differenceInMinutes
  zod:
    modules: z
    computes: >-
      object string number boolean array record enum literal union discriminatedUnion tuple unknown any coerce optional
      nullable nullish default strict passthrough partial extend pick omit min max int positive email url uuid regex
      describe parse safeParse toJSONSchema
