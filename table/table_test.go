package table

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/olymp/olymp/internal/proptest"
	"github.com/olymp/olymp/internal/reader/readertest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func spell[T any](rows [][]T, format string) [][]string {
	cells := make([][]string, len(rows))
	for i, row := range rows {
		for _, value := range row {
			cells[i] = append(cells[i], fmt.Sprintf(format, value))
		}
	}
	return cells
}

// Numbers of three digits are left out: 1 500 has two readings.
func TestIntsInAnyFormReadBack(t *testing.T) {
	number := rapid.Int64().Filter(func(x int64) bool { return x < 100 || x > 999 })
	proptest.Check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(rapid.SliceOfN(number, 1, 3), 1, 20).Draw(t, "rows")
		got, err := Ints(readertest.Save(t, spell(want, "%d"), false))
		require.NoError(t, err)
		require.Equal(t, want, got)
	})
}

func TestFloatsInAnyFormReadBack(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(rapid.SliceOfN(rapid.Float64Range(-1e9, 1e9), 2, 4), 1, 5).Draw(t, "rows")
		got, err := Floats(readertest.Save(t, spell(want, "%.16e"), false))
		require.NoError(t, err)
		require.Equal(t, want, got)
	})
}

func writeCSV(t *rapid.T, rows [][]string, separator rune) string {
	var text strings.Builder
	w := csv.NewWriter(&text)
	w.Comma = separator
	w.UseCRLF = rapid.Bool().Draw(t, "CRLF")
	require.NoError(t, w.WriteAll(rows))
	return text.String()
}

func notBlank(row []string) bool { return strings.Join(row, "") != "" }

func TestStringsReadBackATableWithAPlainHeader(t *testing.T) {
	cell := rapid.SampledFrom([]string{"a", "New York", "1; 2", "nurse;cook", "1,5", "2", `say "hi"`, "Ёж — еж", "x\ty", "-3", ""})
	proptest.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(2, 4).Draw(t, "width")
		rows := rapid.SliceOfN(rapid.SliceOfN(cell, width, width).Filter(notBlank), 0, 5).Draw(t, "rows")
		want := slices.Insert(rows, 0, slices.Repeat([]string{"the name"}, width))
		text := writeCSV(t, want, rapid.SampledFrom([]rune("\t;,")).Draw(t, "separator"))
		got, err := Strings(strings.NewReader(text))
		if strings.Contains(text, "the name,") && errors.Is(err, ErrAmbiguous) {
			require.Regexp(t, `\d,-?\d`, text, "only commas that could be decimal leave a doubt")
			return
		}
		require.NoError(t, err, "%q", text)
		require.Equal(t, want, got, "%q", text)
	})
}

// Where commas separate, no cell starts with a digit: a;1,5 is taken to hold a fraction.
func TestStringsNeverMisreadWhatPackageCSVWrites(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		separator := rapid.SampledFrom([]rune("\t;,")).Draw(t, "separator")
		cells := []string{"a", "a b", "a;b", "a; b", "a,b", "a, b", "a\tb", "a;1", ";", ",", `a"`, `"a;b"`, "a\nb\nc", ""}
		if separator != ',' {
			cells = append(cells, "1", "1,5", "1; 2", "1;2")
		}
		row := rapid.SliceOfN(rapid.SampledFrom(cells), 2, 3).Filter(notBlank)
		want := rapid.SliceOfN(row, 1, 3).Draw(t, "rows")
		text := writeCSV(t, want, separator)
		if got, err := Strings(strings.NewReader(text)); err == nil {
			require.Equal(t, want, got, "%q", text)
		}
		got, err := Options{Separator: byte(separator)}.Strings(strings.NewReader(text))
		if !slices.Contains(slices.Concat(want...), "a\nb\nc") {
			require.NoError(t, err, "%q", text)
			require.Equal(t, want, got, "%q", text)
		}
	})
}

func TestStringsRefuseTwoReadings(t *testing.T) {
	for _, text := range []string{
		"Anna,nurse;driver,3\nBoris,nurse;cook,2",
		"Smith, J;1;2\nDoe, J;3",
		"a,b;c\nd;e,f,g",
		"a,b;c\nd,e,f",
		"id,list\n1,2;3\n4,5;6\n7,8;9",
		"Team\nReal Madrid\nSt. Pauli",
		"#####\n#S  #\n# # #",
	} {
		_, err := Strings(strings.NewReader(text))
		assertFails(t, badFile{text, 1, ErrAmbiguous}, err)
	}
}

func TestStringsLookOnlyAtWholeRowsNearTheStart(t *testing.T) {
	text := strings.Repeat("\n", 100_000) + "name,skills\n" + strings.Repeat("Anna;Maria,nurse\n", 20_000)
	rows, err := Strings(strings.NewReader(text))
	require.NoError(t, err)
	require.Equal(t, []string{"Anna;Maria", "nurse"}, rows[20_000])
}

func TestStringsFindTheSeparator(t *testing.T) {
	for text, want := range map[string][][]string{
		"2 7\n1 2\t3\n4\t5":              {{"2", "7"}, {"1 2", "3"}, {"4", "5"}},
		"Task 26, part 2\n1 2 A\n3  4 B": {{"Task", "26,", "part", "2"}, {"1", "2", "A"}, {"3", "4", "B"}},
		"1,5 −2,5 A3II\n3,5 4 VII\x1a":   {{"1,5", "−2,5", "A3II"}, {"3,5", "4", "VII"}},
		"a,b\nc,d;e\nf g":                {{"a", "b"}, {"c", "d;e"}, {"f g"}},
		`"a;b" c;d`:                      {{`"a;b" c`, "d"}},
		";x;;y;;\n;;\n":                  {{"", "x", "", "y", "", ""}},
		"name,skills,max\nAnna,nurse;driver,3\nBoris,nurse;cook,2": {{"name", "skills", "max"}, {"Anna", "nurse;driver", "3"}, {"Boris", "nurse;cook", "2"}},
		"A,B,1,2\nB,A,,\n":              {{"A", "B", "1", "2"}, {"B", "A", "", ""}},
		"\ta b\n\tc d":                  {{"", "a b"}, {"", "c d"}},
		"a;1,5;2,5":                     {{"a", "1,5", "2,5"}},
		"name;price, rub\nA;1,5\nB;2,5": {{"name", "price, rub"}, {"A", "1,5"}, {"B", "2,5"}},
		"3\t1; 2\n4\t1; 3":              {{"3", "1; 2"}, {"4", "1; 3"}},
		"id,street\n1,2 Elm\n2,5 Oak":   {{"id", "street"}, {"1", "2 Elm"}, {"2", "5 Oak"}},
		"5\" disk;a\nb;3\"":             {{`5" disk`, "a"}, {"b", `3"`}},
		"Е\u0308ж\u00a0 \"a b\"":        {{"Ёж", "a b"}},
	} {
		got, err := Strings(strings.NewReader(text))
		assert.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	got, err := Options{Separator: '\t'}.Strings(strings.NewReader("Real Madrid\n1 2"))
	require.NoError(t, err)
	require.Equal(t, [][]string{{"Real Madrid"}, {"1 2"}}, got)
	got, err = Options{Separator: '|'}.Strings(strings.NewReader("a, b | c;d |"))
	require.NoError(t, err)
	require.Equal(t, [][]string{{"a, b", "c;d", ""}}, got)
}

func TestCellsAreParsedAsInAFile(t *testing.T) {
	kind := func(err error) int {
		return slices.IndexFunc([]error{nil, ErrSyntax, ErrAmbiguous, ErrRange}, func(kind error) bool { return errors.Is(err, kind) })
	}
	cells := rapid.OneOf(
		rapid.StringMatching(`[-−]?[012]{1,4}([.,][025]{1,4}){0,2}(e[-+]?[139]{1,3})?x?`),
		rapid.SampledFrom([]string{"", "1,200", " 1,200 ", "1.200", "NaN", "9223372036854775807", "9223372036854775808"}))
	proptest.Check(t, func(t *rapid.T) {
		cell := cells.Draw(t, "cell")
		text := `"` + cell + `",0`
		ints, want := Ints(strings.NewReader(text))
		n, err := ParseInt(cell)
		require.Equal(t, kind(want), kind(err))
		require.True(t, err != nil || n == ints[0][0])
		floats, want := Floats(strings.NewReader(text))
		x, err := ParseFloat(cell)
		require.Equal(t, kind(want), kind(err))
		require.True(t, err != nil || x == floats[0][0])
	})
	_, err := ParseFloat("1,200")
	require.ErrorIs(t, err, ErrAmbiguous)
	_, err = ParseFloat(" ")
	require.ErrorContains(t, err, "empty cell")
	_, err = ParseInt("")
	require.ErrorContains(t, err, "empty cell")
}

func TestParseFloatMatchesStrconv(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		digits := func() string {
			return strconv.Itoa(rapid.IntRange(1e8, 1e9-1).Draw(t, "digits"))[rapid.IntRange(0, 9).Draw(t, "cut"):]
		}
		cell := rapid.SampledFrom([]string{"", "-", "+", "9", "99999", "."}).Draw(t, "start") + digits() + "." + digits()
		want, wantErr := strconv.ParseFloat(cell, 64)
		got, err := ParseFloat(cell)
		require.Equal(t, wantErr == nil, err == nil, cell)
		require.Equal(t, want, got, cell)
	})
}

// A space at the end of a line keeps it from the fast path.
func TestTheFastPathAgreesWithTheGeneralOne(t *testing.T) {
	cell := rapid.SampledFrom([]string{"1", "-2", "0", "30", "000", "999999999999999999", "9999999999999999999", "1.5", "1,5", "", "4 5", "5x"})
	proptest.Check(t, func(t *rapid.T) {
		gap := rapid.SampledFrom([]string{",", " ", ";", "\t"}).Draw(t, "gap")
		width := rapid.IntRange(1, 3).Draw(t, "width")
		var text string
		for i := range 80 {
			text += strings.Join(slices.Repeat([]string{strconv.Itoa(i)}, width), gap) + "\n"
			if i == 20 || i == 50 {
				text += strings.Join(rapid.SliceOfN(cell, 1, 3).Draw(t, "row"), gap) + "\n"
			}
		}
		padded := strings.ReplaceAll(text, "\n", " \n")
		require.Equal(t, fmt.Sprint(Ints(strings.NewReader(padded))), fmt.Sprint(Ints(strings.NewReader(text))))
		require.Equal(t, fmt.Sprint(Floats(strings.NewReader(padded))), fmt.Sprint(Floats(strings.NewReader(text))))
	})
}

func TestIntsOfALargeFile(t *testing.T) {
	var text []byte
	want := make([][]int64, 100_000)
	for i := range want {
		want[i] = []int64{int64(i), int64(-7 * i)}
		text = fmt.Appendln(text, i, -7*i)
	}
	got, err := Ints(strings.NewReader(string(text)))
	require.NoError(t, err)
	require.True(t, slices.EqualFunc(want, got, slices.Equal))
	_, err = Ints(strings.NewReader(string(text) + "1 x"))
	assertFails(t, badFile{"the last row", len(want) + 1, ErrSyntax}, err)
}

func TestNumbersInUnusualForms(t *testing.T) {
	for _, c := range []struct {
		options    Options
		text, want string
	}{
		{Options{}, "5;12;\"1; 3\"", "[[5 12 1 3]]"},
		{Options{}, "\t1 2\n\t3 4\t", "[[1 2] [3 4]]"},
		{Options{}, "x,y\n1,5\n2,5", "[[1 5] [2 5]]"},
		{Options{}, "1,5,7\n2,5", "[[1 5 7] [2 5]]"},
		{Options{}, "1,5\n2.5,3", "[[1 5] [2.5 3]]"},
		{Options{}, "1,-5\n2,-5", "[[1 -5] [2 -5]]"},
		{Options{}, "1,5;\n2,5;", "[[1.5] [2.5]]"},
		{Options{}, "1,5E+03", "[[1500]]"},
		{Options{}, "1,200;3", "[[1.2 3]]"},
		{Options{}, "1,200\t3\n0,125\t4", "[[1.2 3] [0.125 4]]"},
		{Options{Separator: '\t'}, "1,200\t3", "[[1.2 3]]"},
		{Options{Separator: ';'}, "1,5\n2", "[[1.5] [2]]"},
		{Options{Separator: ','}, "1,5\n1,000", "[[1 5] [1 0]]"},
		{Options{Separator: ' '}, "1\t\t2", "[[1 2]]"},
		{Options{Note: func(int, string) {}}, "id 2025 2026\n1 2 3", "[[1 2 3]]"},
		{Options{Letters: "AB"}, "A B\nв 2\nа 3", "[[1 2] [0 3]]"},
	} {
		got, err := c.options.Floats(strings.NewReader(c.text))
		assert.NoError(t, err, c.text)
		assert.Equal(t, c.want, fmt.Sprint(got), c.text)
	}
}

type badFile struct {
	text string
	line int
	kind error
}

var badFiles = []badFile{
	{"", 1, ErrEmpty},
	{"\n \r\n", 1, ErrEmpty},
	{"a\nb", 2, ErrEmpty},
	{"PK\x03\x04", 1, ErrEncoding},
	{"1\x00\n\x00", 1, ErrEncoding},
	{"1\n2ы", 2, ErrSyntax},
	{"1\r\rNaN", 3, ErrSyntax},
	{"1\n1_000", 2, ErrSyntax},
	{"x,y,z\nred,2,3\n1,2,3", 2, ErrSyntax},
	{"n/a 2\n1 2", 1, ErrSyntax},
	{"１ ２\n1 2", 1, ErrSyntax},
	{"1 \"2\"3", 1, ErrSyntax},
	{"1;;2", 1, ErrSyntax},
	{"1\t2\t3\n4\t\t6", 2, ErrSyntax},
	{"1\t2\n\t2,5", 2, ErrSyntax},
	{"1 \"2", 1, ErrSyntax},
	{"1\n1e999", 2, ErrRange},
	{"1 500;2 000", 1, ErrAmbiguous},
	{"1\u00a0500;", 1, ErrAmbiguous},
	{"1\t2\n2,5", 2, ErrAmbiguous},
	{"1,0 2,0\n3,4", 2, ErrAmbiguous},
}

func assertFails(t *testing.T, want badFile, err error) {
	t.Helper()
	var failure *Error
	if assert.ErrorAs(t, err, &failure, "%q", want.text) {
		assert.Equal(t, want.line, failure.Line, "%q", want.text)
		assert.ErrorIs(t, err, want.kind, "%q", want.text)
	}
}

func TestErrorsCarryTheLineAndTheKind(t *testing.T) {
	for _, c := range slices.Concat(badFiles, []badFile{{"1\n2.5", 2, ErrSyntax}, {"1,000", 1, ErrAmbiguous}, {"9223372036854775808", 1, ErrRange}}) {
		_, err := Ints(strings.NewReader(c.text))
		assertFails(t, c, err)
	}
	for _, c := range slices.Concat(badFiles, []badFile{{"2\n1,5\n2,5", 2, ErrAmbiguous}, {"1,5,2,5", 1, ErrAmbiguous}, {"1\t2\n1,200\t3", 2, ErrAmbiguous}}) {
		_, err := Floats(strings.NewReader(c.text))
		assertFails(t, c, err)
	}
	for _, c := range []badFile{{" \n", 1, ErrEmpty}, {"a;b\n\"c d;e", 2, ErrSyntax}, {"\ufeffa\n\xff", 2, ErrEncoding}, {"%PDF-", 1, ErrEncoding}} {
		_, err := Strings(strings.NewReader(c.text))
		assertFails(t, c, err)
	}
	_, err := Ints(iotest.TimeoutReader(strings.NewReader("1\n2")))
	require.ErrorIs(t, err, iotest.ErrTimeout)
	_, err = Options{Encoding: "koi9"}.Ints(strings.NewReader("1"))
	require.ErrorIs(t, err, ErrEncoding)
	_, err = Options{Separator: '|'}.Ints(strings.NewReader("1"))
	require.ErrorIs(t, err, errors.ErrUnsupported)
	_, err = ParseFloat("")
	require.ErrorIs(t, err, ErrSyntax)
}

func TestEncodingsAndNotes(t *testing.T) {
	for _, c := range []struct{ encoding, text, want, note string }{
		{"", "\xc4\xce\xcc", "ДОМ", "1: the text is not UTF-8"},
		{"", strings.Repeat("\n", 300_000) + "\xc4\xce\xcc", "ДОМ", "300001: the text is not UTF-8"},
		{"", strings.Repeat("\n", 1<<18-3) + "ДОМ", "ДОМ", ""}, // a block ends inside a letter
		{"", "\ufeff" + strings.Repeat("\n", 1<<18-4) + "ДОМ", "ДОМ", ""},
		{"", "\xfe\xff\x04\x14", "Д", ""},
		{"", "K\xf6ln", "Kцln", "1: the text is not UTF-8"},
		{"windows-1252", "K\xf6ln", "Köln", ""},
		{"koi8-r", "\xe4\xef\xed", "ДОМ", ""},
		{"cp866", "\x84\x8e\x8c", "ДОМ", ""},
		{"windows-1251", "\xff\xfe", "яю", ""},
		{"utf-8", "\ufeffДОМ", "ДОМ", ""},
	} {
		var notes string
		options := Options{Encoding: c.encoding, Note: func(line int, text string) { notes += fmt.Sprint(line, ": ", text) }}
		got, err := options.Strings(strings.NewReader(c.text))
		require.NoError(t, err)
		assert.Equal(t, [][]string{{c.want}}, got)
		assert.True(t, strings.HasPrefix(notes, c.note) && (notes == "") == (c.note == ""), "notes: %q", notes)
	}
}

func TestOnlyARoundedNumberGetsANote(t *testing.T) {
	for text, rounded := range map[string]bool{"1,23457E+11": true, "1E+11": true, "1.23457e11": true, "1e3": false, "1,25E+02": false, "125,0": false} {
		var notes string
		_, err := Options{Separator: ';', Note: func(_ int, text string) { notes += text }}.Ints(strings.NewReader(text))
		require.NoError(t, err)
		assert.Equal(t, rounded, strings.Contains(notes, text), text)
	}
}

func TestRowsDoNotShareRoom(t *testing.T) {
	rows, err := Ints(strings.NewReader("1\n2"))
	require.NoError(t, err)
	rows[0] = append(rows[0], 9)
	require.Equal(t, [][]int64{{1, 9}, {2}}, rows)
}

func TestTheLimitOnCells(t *testing.T) {
	fill := func(cells int) error {
		_, err := read(Options{}, strings.NewReader(""), "", func(g *grid[struct{}]) {
			g.cells = cells - 1
			g.add(struct{}{})
			g.endRow()
		})
		return err
	}
	require.NoError(t, fill(50_000_000))
	require.ErrorIs(t, fill(50_000_001), ErrRange)
}

// FuzzTable checks that every failure has a line, and that rows read back once written.
func FuzzTable(f *testing.F) {
	for _, c := range badFiles {
		f.Add(c.text)
	}
	f.Add("x,y\n" + strings.Repeat("123456789012,-7\r\n", 5))
	f.Fuzz(func(t *testing.T, text string) {
		ints, errInts := Ints(strings.NewReader(text))
		_, errFloats := Floats(strings.NewReader(text))
		_, errStrings := Strings(strings.NewReader(text))
		for _, err := range []error{errInts, errFloats, errStrings} {
			if failure := new(Error); err != nil {
				require.ErrorAs(t, err, &failure)
				require.Positive(t, failure.Line)
			}
		}
		if errInts == nil {
			again, err := Ints(strings.NewReader(strings.NewReplacer("[", "", "]", "\n").Replace(fmt.Sprint(ints))))
			require.NoError(t, err)
			require.Equal(t, ints, again)
		}
	})
}

func benchmarkRead[T any](b *testing.B, name, row string, read func(io.Reader) ([][]T, error)) {
	for _, rows := range []int{10_000, 100_000} {
		text := strings.Repeat(row, rows)
		b.Run(name+"/"+strconv.Itoa(rows), func(b *testing.B) {
			b.ReportAllocs()
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				_, err := read(strings.NewReader(text))
				require.NoError(b, err)
			}
		})
	}
}

func BenchmarkGrowth(b *testing.B) {
	benchmarkRead(b, "Ints", "123456789 987654321\n", Ints)
	benchmarkRead(b, "Ints/tabs and lists", "12345\t67\t1; 2\n", Ints)
	benchmarkRead(b, "Ints/one line", "123456789 987654321 ", Ints)
	benchmarkRead(b, "Floats", "-1,2345678\t7,6543210\n", Floats)
	benchmarkRead(b, "Strings", "Real Madrid;Зенит;2;1\n", Strings)
}
