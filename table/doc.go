// Package table reads files of numbers and words as people save them, from an editor,
// a web page or a spreadsheet, in one call: [Ints], [Floats] or [Strings]. What could
// be read in two ways is an error. [Options] settles it, and receives notes.
//
// It accepts:
//
//   - UTF-8, or UTF-16 with a byte order mark. Unmarked text is read as Windows-1251
//     (Cyrillic) from the first block of 256 KiB that is not UTF-8. A Western European
//     file therefore needs [Options.Encoding], or Köln is read as Kцln.
//   - LF, CRLF or CR; spaces around cells; a final Ctrl-Z. Rows may differ in length.
//   - Blank rows and rows of empty cells, which are dropped, so the index of a row is
//     not its line number. Among numbers, empty cells at the end of a row are dropped too.
//   - Cells separated by spaces, no-break spaces, tabs, semicolons or commas, and
//     cells in double quotes, which may not span lines.
//   - Decimal points or commas, exponents, and −, – or — for a minus.
//
// Among numbers, a comma between two digits separates if its row has no other
// separator, as in 1,2, or if it cannot be decimal, as in 1.5,2.5. Otherwise it is
// decimal. A file may not use it both ways.
//
// The limits are 1 GiB of input and 50 million cells. A call takes linear time, and
// besides the text at most about 100 bytes for a cell.
package table
