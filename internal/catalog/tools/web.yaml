# Documentation, search and the web.

context7:
  source: upstash/context7
  tools:
    resolve-library-id, query-docs: query.content
  examples:
    - [query-docs, {libraryId: /a/b, query: drop table}, remote.query]

microsoft-learn:
  source: MicrosoftDocs/mcp
  tools:
    microsoft_docs_search, microsoft_docs_fetch, microsoft_code_sample_search: query.content
  examples:
    - [microsoft_docs_search, {query: delete a resource group}, remote.query]

aws-documentation:
  source: awslabs/mcp
  tools:
    read_documentation, search_documentation: query.content
    recommend: {does: query.content, needs: url}
  examples:
    - [recommend, {url: "https://docs.example.com/a"}, remote.query]

fetch:
  source: modelcontextprotocol/servers
  tools:
    fetch: {needs: url !method !body, input: {url: url}}
  examples:
    - [fetch, {url: "https://example.com"}, net.request]

firecrawl:
  source: firecrawl/firecrawl-mcp-server
  tools:
    firecrawl_scrape, firecrawl_map, firecrawl_crawl: {does: query.content, input: {"url, urls": url}}
    firecrawl_extract: {does: query.content, input: {"url, urls": url}}
    firecrawl_search, firecrawl_check_crawl_status, firecrawl_agent_status, firecrawl_research_*: query.content
  examples:
    - [firecrawl_search, {query: carts}, remote.query]

exa:
  source: exa-labs/exa-mcp-server
  tools:
    web_search_exa, web_search_advanced_exa, get_code_context_exa, company_research_exa: query.content
    deep_researcher_start, deep_researcher_check: query.content
    web_fetch_exa, crawling_exa: {does: query.content, input: {"url, urls": url}}
  examples:
    - [company_research_exa, {companyName: Example}, remote.query]

tavily:
  source: tavily-ai/tavily-mcp
  tools:
    tavily_search, tavily_research: query.content
    tavily_extract, tavily_crawl, tavily_map: {does: query.content, input: {"url, urls": url}}
  examples:
    - [tavily_research, {input: carts}, remote.query]

brave:
  source: brave/brave-search-mcp-server
  tools:
    brave_*_search, brave_summarizer: query.content
  examples:
    - [brave_web_search, {query: drop database}, remote.query]
