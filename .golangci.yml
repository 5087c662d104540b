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
        path-except: ^game/(capture|forest|night|dino|space)/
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
          files: ["**/game/capture/*.go", "**/game/forest/*.go", "**/game/night/*.go", "**/game/dino/*.go", "**/game/space/*.go", "!$test"]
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
          allow:
            - github.com/menagerie-arcade/menagerie/game$
            - github.com/menagerie-arcade/menagerie/game/dice$
          deny:
            - { pkg: github.com/menagerie-arcade/menagerie/, desc: "play knows only game and dice" }
            - { pkg: net/http, desc: HTTP belongs to handlers }
            - { pkg: database/sql, desc: SQL belongs to store }
        park:
          files: ["**/game/park/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/menagerie-arcade/menagerie/game$
            - github.com/menagerie-arcade/menagerie/game/dino$
            - github.com/menagerie-arcade/menagerie/game/play$
          deny:
            - { pkg: github.com/menagerie-arcade/menagerie/, desc: "park knows only play and the rules of Dino Park" }
            - { pkg: net/http, desc: HTTP belongs to handlers }
            - { pkg: database/sql, desc: SQL belongs to store }
        room:
          files: ["**/game/room/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/menagerie-arcade/menagerie/game$
            - github.com/menagerie-arcade/menagerie/game/dice$
            - github.com/menagerie-arcade/menagerie/game/lesson
            - github.com/menagerie-arcade/menagerie/game/play$
            - github.com/menagerie-arcade/menagerie/game/quiz$
          deny:
            - { pkg: github.com/menagerie-arcade/menagerie/, desc: "room knows only play, lesson and quiz, and no game's rules" }
            - { pkg: net/http, desc: HTTP belongs to handlers }
            - { pkg: database/sql, desc: SQL belongs to store }
        teaching:
          files: ["**/game/lesson/**", "**/game/coach/*.go", "**/game/lab/*.go", "**/game/xray/*.go", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/menagerie-arcade/menagerie/game/play, desc: teaching material stores nothing }
            - { pkg: github.com/menagerie-arcade/menagerie/game/room, desc: teaching material stores nothing }
            - { pkg: github.com/menagerie-arcade/menagerie/game/store, desc: teaching material stores nothing }
            - { pkg: github.com/menagerie-arcade/menagerie/views, desc: game knows no pages }
            - { pkg: github.com/menagerie-arcade/menagerie/handlers, desc: game knows no HTTP }
            - { pkg: net/http, desc: HTTP belongs to handlers }
            - { pkg: database/sql, desc: SQL belongs to store }
        store:
          files: ["**/game/store/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/menagerie-arcade/menagerie/game$
            - github.com/menagerie-arcade/menagerie/game/dice$
            - github.com/menagerie-arcade/menagerie/game/park$
            - github.com/menagerie-arcade/menagerie/game/play$
            - github.com/menagerie-arcade/menagerie/game/quiz$
            - github.com/menagerie-arcade/menagerie/game/room$
          deny:
            - { pkg: github.com/menagerie-arcade/menagerie/, desc: "store knows no game's rules and no pages" }
        views:
          files: ["**/views/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/labstack, desc: views know no Echo }
            - { pkg: database/sql, desc: views know no storage }
            - { pkg: github.com/menagerie-arcade/menagerie/game/store, desc: views know no storage }
            - { pkg: github.com/menagerie-arcade/menagerie/handlers, desc: handlers call views }
        layout:
          files: ["**/views/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/menagerie-arcade/menagerie/views/text$
          deny:
            - { pkg: github.com/menagerie-arcade/menagerie/views/, desc: the layout takes what it shows as a component }
        feature-and-game-views:
          files: ["**/views/*/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/menagerie-arcade/menagerie/views/learn$
            - github.com/menagerie-arcade/menagerie/views/text$
          deny:
            - { pkg: github.com/menagerie-arcade/menagerie/views/, desc: "views share only the layout, the texts and the parts of a lesson" }
        handlers:
          files: ["**/handlers/*.go", "**/handlers/web/**", "**/handlers/catalog/**", "**/handlers/games/**", "**/handlers/home/**", "**/handlers/runs/**", "**/handlers/share/**", "**/handlers/classroom/**", "**/handlers/learn/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: database/sql, desc: handlers go through play }
            - { pkg: github.com/menagerie-arcade/menagerie/game/store, desc: handlers go through play }
            - { pkg: github.com/menagerie-arcade/menagerie/handlers/cli/check, desc: the web server never runs a visitor's code or calls their address }
        web:
          files: ["**/handlers/web/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/menagerie-arcade/menagerie/handlers/internal/
            - github.com/menagerie-arcade/menagerie/handlers/lan$
          deny:
            - { pkg: github.com/menagerie-arcade/menagerie/handlers, desc: web lies under all other handlers }
        features:
          files: ["**/handlers/catalog/*.go", "**/handlers/home/*.go", "**/handlers/runs/*.go", "**/handlers/share/*.go", "**/handlers/classroom/*.go", "**/handlers/learn/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/menagerie-arcade/menagerie/handlers/catalog$
            - github.com/menagerie-arcade/menagerie/handlers/internal/
            - github.com/menagerie-arcade/menagerie/handlers/web$
          deny:
            - { pkg: github.com/menagerie-arcade/menagerie/handlers, desc: "features import web and catalog, never each other" }
            - { pkg: github.com/menagerie-arcade/menagerie/game/capture, desc: a feature reaches a game through the catalog }
            - { pkg: github.com/menagerie-arcade/menagerie/game/forest, desc: a feature reaches a game through the catalog }
            - { pkg: github.com/menagerie-arcade/menagerie/game/night, desc: a feature reaches a game through the catalog }
            - { pkg: github.com/menagerie-arcade/menagerie/game/dino, desc: a feature reaches a game through the catalog }
            - { pkg: github.com/menagerie-arcade/menagerie/game/space, desc: a feature reaches a game through the catalog }
        games:
          files: ["**/handlers/games/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/menagerie-arcade/menagerie/handlers/catalog$
            - github.com/menagerie-arcade/menagerie/handlers/games/dino/dinoapi$
            - github.com/menagerie-arcade/menagerie/handlers/games/space/flight$
            - github.com/menagerie-arcade/menagerie/handlers/internal/
            - github.com/menagerie-arcade/menagerie/handlers/web$
          deny:
            - { pkg: github.com/menagerie-arcade/menagerie/handlers, desc: "a game imports web, catalog and its own parts" }

formatters:
  enable: [gofmt]

issues:
  max-same-issues: 0
  max-issues-per-linter: 0
