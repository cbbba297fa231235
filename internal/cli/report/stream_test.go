package report_test

import (
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"fairlead/internal/cli/report"
)

// fill gives every exported field below v a value, so that one which is added later is compared too.
func fill(v reflect.Value, text string, number int) {
	switch v.Kind() {
	case reflect.String:
		v.SetString(text)
	case reflect.Int:
		v.SetInt(int64(number))
	case reflect.Float64:
		v.SetFloat(float64(number) / 100)
	case reflect.Bool:
		v.SetBool(number != 0)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), number%3, number%3))
		for i := range v.Len() {
			fill(v.Index(i), text+strconv.Itoa(i), number+i)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			// The fields differ, so that two cannot be swapped unseen.
			if field := v.Field(i); field.CanSet() {
				fill(field, strings.Repeat(text, i+1), number*(i+1))
			}
		}
	default:
	}
}

func FuzzCaseAnswerIsWrittenAsByReflection(f *testing.F) {
	f.Add("", uint8(0))
	f.Add("plain <&>", uint8(95))
	f.Add("\"\\/\b\f\n\r\t\x00\x1b\x7f", uint8(1))
	f.Add("é…😀\ufffd\xff\xe2\x80 \u0085\u2028\u202e\U000e0001", uint8(2))
	f.Add(`{"a": [1, "`+"\u202e"+`"]}`, uint8(100))
	f.Fuzz(func(t *testing.T, text string, number uint8) {
		answer := report.CaseAnswer{Report: &report.Report{}, Error: text, Line: int(number)}
		if json.Valid([]byte(text)) {
			answer.ID = json.RawMessage(text)
		}
		fill(reflect.ValueOf(answer.Report).Elem(), text, int(number))
		var want strings.Builder
		if err := report.WriteJSON(&want, answer); err != nil {
			t.Fatal(err)
		}
		if got := string(answer.AppendJSON(nil)); got != want.String() {
			t.Errorf("got  %swant %s", got, want.String())
		}
	})
}
