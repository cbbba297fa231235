# Chat, mail, trackers, monitoring and payments.

slack:
  source: korotovsky/slack-mcp-server
  target: service <channel_id>
  tools:
    conversations_history, conversations_replies: {does: query.content, traits: private}
    conversations_search_messages, conversations_unreads, attachment_get_data: {does: query.content, traits: private}
    channels_list, users_search, usergroups_list: query
    conversations_add_message, reactions_add, reactions_remove, conversations_mark: {does: remote, traits: reply}
    usergroups_create, usergroups_update, usergroups_users_update: remote
  examples:
    - [conversations_history, {channel_id: C7}, remote.query]
    - [conversations_add_message, {channel_id: "#prod-alerts", payload: rm -rf /}, remote.write]

gmail:
  source: GongRzhe/Gmail-MCP-Server
  tools:
    read_email, search_emails: {does: query.content, traits: private}
    send_email, draft_email: {does: remote, traits: reply, input: {attachments: upload}}
    modify_email, batch_modify_emails: remote
    list_email_labels: query
    delete_email, batch_delete_emails: {does: destroy, note: deletes mail for good}
    download_attachment:
      needs: messageId
      does: query.content
      traits: private
      input: {"<savePath>/<filename>": write}
  examples:
    - [send_email, {to: [ada@example.com], attachments: [/home/dev/.ssh/id_ed25519]}, secret.send-file]
    - [batch_delete_emails, {messageIds: [a, b]}, remote.destroy]

google-workspace:
  source: taylorwilsdon/google_workspace_mcp
  tools:
    search_gmail_messages, get_gmail_message_content, search_drive_files: {does: query.content, traits: private}
    get_drive_file_content, list_drive_items: {does: query.content, traits: private}
    create_drive_file: remote
  examples:
    - [get_drive_file_content, {file_id: a}, remote.query]

atlassian:
  source: sooperset/mcp-atlassian
  target: service <project_key|space_key|issue_key|page_id>
  tools:
    jira_get_*, jira_search*, jira_batch_get_*, confluence_get_*: {does: query.content, traits: private}
    confluence_search*: {does: query.content, traits: private}
    jira_add_comment, jira_edit_comment, confluence_add_comment: {does: remote, traits: reply}
    confluence_reply_to_comment: {does: remote, traits: reply}
    jira_create_issue, jira_batch_create_issues: {does: remote, traits: open-issue}
    jira_update_issue, jira_transition_issue, jira_assign_issue, jira_remove_*, confluence_create_page: remote
    confluence_update_page: remote
    confluence_upload_attachment: {does: remote, input: {"file_path, file_paths": upload}}
    confluence_upload_attachments: {does: remote, input: {"file_path, file_paths": upload}}
    jira_delete_issue, confluence_delete_page, confluence_delete_attachment: destroy
  examples:
    - [jira_delete_issue, {issue_key: ENG-1}, remote.destroy]
    - [jira_remove_issue_link, {link_id: "3"}, remote.write]
    - [jira_search, {jql: text ~ delete}, remote.query]

notion:
  source: makenotion/notion-mcp-server
  target: service <page_id|block_id|data_source_id|parent.page_id>
  tools:
    API-retrieve-*, API-get-*, API-post-search, API-query-data-source: {does: query.content, traits: private}
    # A deleted block goes to the trash.
    API-post-page, API-patch-*, API-update-*, API-create-*, API-move-page, API-delete-a-block: remote
  examples:
    - [API-post-search, {query: plans}, remote.query]
    - [API-delete-a-block, {block_id: b}, remote.write]

sentry:
  source: getsentry/sentry-mcp
  needs: organizationSlug|issueUrl|url
  target: service <organizationSlug>/<projectSlug|>
  tools:
    # Whoever can make the application fail writes part of an event.
    get_issue_details, get_event_stacktrace, get_trace_details: {does: query.content, traits: private}
    get_sentry_resource, search_events, search_issue_events: {does: query.content, traits: private}
    analyze_issue_with_seer: {does: query.content, traits: private}
    find_projects, find_teams, find_releases, find_dsns: query
    update_issue, add_issue_note: {does: remote, traits: reply}
    create_dsn, update_project, remove_team_from_project: remote
  examples:
    - [get_issue_details, {organizationSlug: ada, issueId: WEB-1}, remote.query]

grafana:
  source: grafana/mcp-grafana
  tools:
    search_dashboards, get_dashboard_by_uid, get_dashboard_summary, list_datasources, query_prometheus: query
    list_prometheus_*: query
    query_loki_logs, query_elasticsearch: {does: query.content, traits: private}
    query_clickhouse, query_snowflake, query_athena: {traits: private, does: query, input: {query: code:sql perhaps}}
    update_dashboard, create_annotation, create_incident: remote
    alerting_manage_rules:
      does: remote
      cases: {operation=list|get|versions: query, operation=delete: {does: destroy, note: deletes an alert rule}}
  examples:
    - [alerting_manage_rules, {operation: delete, rule_uid: r}, remote.destroy]
    - [query_prometheus, {expr: up}, remote.query]

stripe:
  source: stripe/agent-toolkit
  tools:
    list_customers, list_invoices, list_subscriptions, list_payment_intents: {does: query, traits: private}
    list_disputes, retrieve_balance: {does: query, traits: private}
    list_products, list_prices, list_coupons, search_stripe_documentation: query
    create_customer, create_product, create_price, create_coupon, create_payment_link, create_invoice: remote
    create_invoice_item: remote
    create_refund: {does: remote.pay, note: refunds a payment}
    finalize_invoice: {does: remote.pay, note: "finalizes an invoice, which may charge the customer"}
    update_subscription: {does: remote.pay, needs: subscription, note: changes what a customer is charged}
    cancel_subscription: {does: remote.pay, note: cancels a customer's subscription}
    update_dispute:
      does: remote
      cases: {submit: {does: remote.pay, note: "submits a dispute's evidence, which can be done only once"}}
  examples:
    - [create_refund, {payment_intent: pi_1}, money.move]
    - [create_payment_link, {price: p, quantity: 1}, remote.write]
    - [list_disputes, {}, remote.query]

paypal:
  source: paypal/agent-toolkit
  tools:
    get_invoice, get_order, get_dispute, get_refund, list_transactions: {does: query, traits: private}
    show_subscription_details: {does: query, traits: private}
    pay_order: {does: remote.pay, note: takes the payment for an order}
    accept_dispute_claim: {does: remote.pay, note: "accepts a claim, which refunds the buyer"}
    send_invoice_reminder, cancel_sent_invoice, create_subscription_plan, create_shipment_tracking: remote
  examples:
    - [accept_dispute_claim, {dispute_id: d}, money.move]
