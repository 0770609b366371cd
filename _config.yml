title: The Knight's Tour
author: the Knight's Tour course contributors
copyright: "2026"
only_build_toc_files: true
exclude_patterns: [".*", _build, node_modules, "**.ipynb_checkpoints", book/assignments, book/_live, book/slides, book/translations]

execute:
  execute_notebooks: cache  # which book/_ext/outputs.py fills
  timeout: 120
  allow_errors: false
  stderr_output: remove  # progress reports

parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath]

sphinx:
  extra_extensions: [sphinx.ext.autodoc, sphinx.ext.githubpages, sphinx.ext.napoleon]
  local_extensions:
    adapting: book/_ext
    twins: book/_ext
    outputs: book/_ext
    rebuilding: book/_ext
    live: book/_ext
    shipping: book/_ext
    finding: book/_ext
    programs: book/_ext
    moved: book/_ext
    downloads: book/_ext
    offline: book/_ext
  config:
    html_static_path: [book/_static]
    templates_path: [book/_templates]
    html_search_language: en  # which book/_ext/finding.py extends
    html_css_files: [book.css]
    html_js_files: [book.js]
    html_favicon: book/_static/knight.svg
    html_context: {default_mode: auto}
    html_math_renderer: mathml
    html_theme_options:
      navbar_persistent: []  # without this, the menu button is dead on a phone
      back_to_top_button: false  # on a phone it covers the board
      article_header_end: [twins.html, article-header-buttons.html]
      use_download_button: true
      show_toc_level: 1
      home_page_in_toc: true
      extra_footer: "Text and figures: CC BY 4.0. Code: MIT."
    myst_heading_anchors: 3
    nb_execution_show_tb: true
    nb_ipywidgets_js: {}  # the widget manager would come from another host
    nb_merge_streams: true
    nb_mime_priority_overrides: [[html, text/html, 5], [singlehtml, text/html, 5]]
    autodoc_member_order: bysource
    autodoc_typehints: none
    autodoc_preserve_defaults: true
    default_role: code
