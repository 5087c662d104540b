version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - modernize
    - nilerr
    - noctx
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  exclusions:
    presets: [std-error-handling]
    # The borders hold for templates too, so their generated Go is read; the
    # other linters would only find fault with the generator.
    generated: disable
    rules:
      - path: _templ\.go$
        linters: [errcheck, errorlint, gocritic, ineffassign, modernize, revive, staticcheck, unconvert, unparam]
      # These tests read as the rules do.
      - path: ^game/(dino|space)/.*_test\.go$
        text: dot.imports
      # Only the rules are barred from printing.
      - linters: [forbidigo]
        path-except: ^game/(capture|forest|dino|space)/
  settings:
    forbidigo:
      forbid:
        - pattern: ^(fmt\.(Print|Fprint).*|print|println|dice\.NewSeed|game\.(Token|New.*ID))$
          msg: rules print nothing, and use only the dice that they are given
    # The import borders of docs/architecture.md. A trailing $ means that
    # package alone, and not those below it.
    depguard:
      rules:
        dice:
          files: ["**/game/dice/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd]
        game:
          files: ["**/game/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/menagerie-arcade/menagerie/game/dice$]
        rules:
          files: ["**/game/capture/*.go", "**/game/forest/*.go", "**/game/dino/*.go", "**/game/space/*.go", "!$test"]
          list-mode: strict
          allow:
            - cmp$
            - errors$
            - fmt$
            - iter$
            - maps$
            - slices$
            - strconv$
            - strings$
            - unicode
            - github.com/menagerie-arcade/menagerie/game$
            - github.com/menagerie-arcade/menagerie/game/dice$
        play:
          files: ["**/game/play/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/menagerie-arcade/menagerie/game$, github.com/menagerie-arcade/menagerie/game/dice$]
          deny:
            - { pkg: github.com/menagerie-arcade/menagerie/, desc: play knows only game and dice }
            - { pkg: net/http, desc: HTTP belongs to handlers }
            - { pkg: database/sql, desc: SQL belongs to store }
        room:
          files: ["**/game/room/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/menagerie-arcade/menagerie/game$
            - github.com/menagerie-arcade/menagerie/game/dice$
            - github.com/menagerie-arcade/menagerie/game/play$
          deny:
            - { pkg: github.com/menagerie-arcade/menagerie/, desc: room knows only game and play }
            - { pkg: net/http, desc: HTTP belongs to handlers }
            - { pkg: database/sql, desc: SQL belongs to store }
        store:
          files: ["**/game/store/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/menagerie-arcade/menagerie/game$
            - github.com/menagerie-arcade/menagerie/game/dice$
            - github.com/menagerie-arcade/menagerie/game/play$
            - github.com/menagerie-arcade/menagerie/game/room$
          deny:
            - { pkg: github.com/menagerie-arcade/menagerie/, desc: store knows no game's rules and no pages }
        views:
          files: ["**/views/*.go", "**/views/**/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/menagerie-arcade/menagerie/views/text$]
          deny:
            - { pkg: github.com/labstack, desc: views know no Echo }
            - { pkg: database/sql, desc: views know no storage }
            - { pkg: github.com/menagerie-arcade/menagerie/game/store, desc: views know no storage }
            - { pkg: github.com/menagerie-arcade/menagerie/game/play, desc: views know no storage }
            - { pkg: github.com/menagerie-arcade/menagerie/game/room, desc: views know no storage }
            - { pkg: github.com/menagerie-arcade/menagerie/handlers, desc: handlers call views }
            - { pkg: github.com/menagerie-arcade/menagerie/views/, desc: shared pages take a game's stage as a component }
        handlers:
          files: ["**/handlers/*.go", "!$test"]
          list-mode: lax
          deny:
            - { pkg: database/sql, desc: handlers go through play }
            - { pkg: github.com/menagerie-arcade/menagerie/handlers/cli/check, desc: the web server never calls an address that a visitor gives }
            - { pkg: github.com/menagerie-arcade/menagerie/game/store, desc: handlers go through play }

formatters:
  enable: [gofmt]

issues:
  max-same-issues: 0
  max-issues-per-linter: 0
