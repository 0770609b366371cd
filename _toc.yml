format: jb-book
root: book/index
parts:
  - caption: "Part I: finding a tour"
    chapters:
      - file: book/01-puzzle
      - file: book/02-moves
      - file: book/03-accessibility
      - file: book/04-recursion
      - file: book/05-backtracking
      - file: book/06-search-costs
      - file: book/07-warnsdorff
      - file: book/08-everywhere
  - caption: "Part II: beyond search"
    chapters:
      - file: book/09-existence
      - file: book/10-closing
      - file: book/11-giant-boards
      - file: book/12-counting
      - file: book/13-estimating
      - file: book/14-other-pieces
      - file: book/15-tours-at-work
  - caption: Help and reference
    chapters:
      - file: book/progress
      - file: book/assignment
      - file: book/notebooks
      - file: book/debug-your-program
      - file: book/check-your-program
      - file: book/troubleshooting
      - file: book/glossary
      - file: book/bibliography
      - file: book/reading-the-code
      - file: book/api
  - caption: For teachers
    chapters:
      - file: book/teachers
      - file: book/grading
      - file: book/worksheet
