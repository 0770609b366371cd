format: jb-book
root: book/index
parts:
  - caption: "Part I: finding a tour"
    chapters:
      - file: book/01-puzzle
      - file: book/02-moves
      - file: book/03-accessibility
      - file: book/04-backtracking
      - file: book/05-warnsdorff
  - caption: "Part II: beyond search"
    chapters:
      - file: book/06-existence
      - file: book/07-closing
      - file: book/08-giant-boards
      - file: book/09-counting
      - file: book/10-other-pieces
      - file: book/11-tours-at-work
  - caption: Help and reference
    chapters:
      - file: book/progress
      - file: book/debug-your-program
      - file: book/check-your-program
      - file: book/troubleshooting
      - file: book/glossary
      - file: book/bibliography
      - file: book/api
  - caption: For teachers
    chapters:
      - file: book/teachers
      - file: book/worksheet
