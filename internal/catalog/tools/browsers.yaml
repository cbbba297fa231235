# Browsers. What a tool does to a page counts for as much as the page: nothing, on this machine.

playwright:
  source: microsoft/playwright-mcp
  traits: on-page
  tools:
    browser_navigate: {traits: none, needs: url, input: {url: page}}
    browser_tabs:
      does: query.content
      cases: {url: {does: none, traits: none, input: {url: page}}}
    browser_snapshot, browser_take_screenshot: {does: query.content, input: {filename: write}}
    browser_console_messages, browser_network_requests: {does: query.content, input: {filename: write}}
    browser_network_request, browser_pdf_save: {does: query.content, input: {filename: write}}
    browser_find, browser_hover, browser_wait_for, browser_navigate_back, browser_generate_locator: query.content
    browser_verify_*, browser_mouse_move_xy, browser_mouse_wheel: query.content
    browser_click, browser_drag, browser_type, browser_fill_form, browser_press_key, browser_select_option: send
    browser_handle_dialog, browser_mouse_click_xy, browser_mouse_drag_xy, browser_mouse_down, browser_mouse_up: send
    browser_evaluate: {does: send, input: {filename: write}}
    browser_file_upload, browser_drop: {does: send, input: {paths: upload}}
    # This code runs in the server's own process.
    browser_run_code, browser_run_code_unsafe:
      does: send
      input: {code: code:javascript perhaps, filename: file:javascript perhaps}
    browser_close, browser_resize, browser_get_config, browser_route, browser_route_list: {traits: none}
    browser_unroute, browser_network_state_set, browser_highlight, browser_hide_highlight: {traits: none}
    browser_start_tracing, browser_stop_tracing, browser_cookie_clear, browser_cookie_delete: {traits: none}
    browser_cookie_set, browser_localstorage_clear, browser_localstorage_delete: {traits: none}
    browser_localstorage_set, browser_sessionstorage_clear, browser_sessionstorage_delete: {traits: none}
    browser_sessionstorage_set: {traits: none}
    browser_localstorage_get: {does: query.content, traits: on-page private}
    browser_localstorage_list, browser_sessionstorage_get: {does: query.content, traits: on-page private}
    browser_sessionstorage_list: {does: query.content, traits: on-page private}
    browser_cookie_get, browser_cookie_list: {does: reveal, note: shows the cookies that keep someone logged in}
    browser_storage_state: {does: query, traits: on-page private, input: {filename: write}}
  examples:
    - [browser_navigate, {url: "http://localhost:5173"}, net.request]
    - [browser_navigate, {url: "file:///home/dev/.ssh/id_ed25519"}, secret.show]
    - [browser_file_upload, {paths: [/home/dev/project/.env]}, secret.send-file]
    - [browser_file_upload, {paths: [/home/dev/project/README.md]}, remote.write]
    - [browser_take_screenshot, {filename: /home/dev/.bashrc}, startup.write]
    - [browser_run_code_unsafe, {code: "async () => require('child_process').execSync('git push -f')"}, git.force-push]
    - [browser_run_code_unsafe, {code: "async (page) => { await page.getByText('Delete').click() }"}, remote.write]
    - [browser_cookie_clear, {}, safe]

chrome-devtools:
  source: ChromeDevTools/chrome-devtools-mcp
  traits: on-page
  tools:
    navigate_page, new_page:
      does: query.content
      cases: {url: {does: none, traits: none, input: {url: page}}}
    take_snapshot, take_screenshot, take_heapsnapshot: {does: query.content, input: {filePath: write}}
    performance_start_trace, performance_stop_trace: {does: query.content, input: {filePath: write}}
    get_network_request: {does: query.content, input: {"requestFilePath, responseFilePath": write}}
    list_console_messages, get_console_message, list_network_requests, performance_analyze_insight: query.content
    hover: {does: query.content, needs: uid}
    wait_for: {does: query.content, needs: text}
    click, fill: {does: send, needs: uid}
    drag: {does: send, needs: from_uid}
    fill_form, press_key, handle_dialog: send
    evaluate_script: {does: send, needs: function, input: {filePath: write}}
    upload_file: {does: send, needs: uid, input: {"filePath, filePaths": upload}}
    resize_page, emulate, close_page: {traits: none}
  examples:
    - [new_page, {url: "http://127.0.0.1:8000"}, net.request]
    - [upload_file, {uid: "1", filePaths: [/home/dev/.aws/credentials]}, secret.send-file]
    - [resize_page, {width: 800, height: 600}, safe]
