package xray

// This is the only file that uses reflection. It reads private fields, and never
// writes one.

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// How much of a value is written out. The rest becomes "…".
const (
	mostDepth = 2
	mostItems = 3
)

// Object is a struct inside a game's state.
type Object struct {
	// Path says where it is, Type what it is, and Via the interface that it is held by.
	Path, Type, Via string
	Fields          []Field
}

// Field is one field of an [Object].
type Field struct {
	Name, Value string
	Private     bool
	// From is the embedded type that it belongs to, or "".
	From string
}

// Objects follows a path of field names, such as "fight.enemy", from a state. If
// that leads to a slice, it returns up to most of its items. It panics if there
// is no such path.
func Objects(state any, path string, most int) (objects []Object) {
	value := follow(state, path)
	if value.Kind() != reflect.Slice {
		return []Object{object(path, value)}
	}
	for i := range min(value.Len(), most) {
		objects = append(objects, object(fmt.Sprintf("%s[%d]", path, i), value.Index(i)))
	}
	return objects
}

// Int returns the number at the end of a path, like that of [Objects].
func Int(state any, path string) int { return int(follow(state, path).Int()) }

func follow(state any, path string) reflect.Value {
	value := reflect.ValueOf(state)
	for name := range strings.SplitSeq(path, ".") {
		value = concrete(value).FieldByName(name)
	}
	return value
}

func object(path string, value reflect.Value) Object {
	o := Object{Path: path}
	if value.Kind() == reflect.Interface {
		o.Via, value = name(value.Type()), value.Elem()
	}
	o.Type, o.Fields = name(value.Type()), fields(concrete(value), "")
	return o
}

func fields(value reflect.Value, from string) (all []Field) {
	for field, content := range value.Fields() {
		if field.Anonymous {
			all = append(all, fields(content, field.Name)...)
		} else {
			all = append(all, Field{Name: field.Name, Value: format(content, 0), Private: !field.IsExported(), From: from})
		}
	}
	return all
}

// concrete looks through interfaces and pointers.
func concrete(value reflect.Value) reflect.Value {
	for value.Kind() == reflect.Interface || value.Kind() == reflect.Pointer {
		value = value.Elem()
	}
	return value
}

var qualifier = regexp.MustCompile(`[\w./-]+\.`)

func name(t reflect.Type) string { return qualifier.ReplaceAllString(t.String(), "") }

// TypeOf returns a value's concrete type, such as "*troll".
func TypeOf(value any) string { return name(reflect.TypeOf(value)) }

// Format writes a value much as Go source would, without the fields that are zero.
func Format(value any) string { return format(reflect.ValueOf(value), 0) }

func format(value reflect.Value, depth int) string {
	var parts []string
	switch value.Kind() {
	case reflect.Invalid:
		return "nil"
	case reflect.Interface:
		return format(value.Elem(), depth)
	case reflect.Pointer:
		if value.IsNil() {
			return "nil"
		}
		return "&" + format(value.Elem(), depth)
	case reflect.String:
		if value.Type() == reflect.TypeFor[Symbol]() {
			return value.String()
		}
		return strconv.Quote(value.String())
	case reflect.Struct:
		for field, content := range value.Fields() {
			switch {
			case content.IsZero():
			case depth >= mostDepth:
				return name(value.Type()) + "{…}"
			case field.Anonymous: // its type is its name
				parts = append(parts, format(content, depth))
			default:
				parts = append(parts, field.Name+": "+format(content, depth+1))
			}
		}
		return name(value.Type()) + "{" + strings.Join(parts, ", ") + "}"
	case reflect.Slice, reflect.Array:
		for i := range min(value.Len(), mostItems) {
			parts = append(parts, format(value.Index(i), depth+1))
		}
	case reflect.Map:
		for key, content := range value.Seq2() {
			parts = append(parts, format(key, depth+1)+": "+format(content, mostDepth))
		}
		slices.Sort(parts)
		parts = parts[:min(len(parts), mostItems)]
	default:
		return fmt.Sprint(value)
	}
	if more := value.Len() - len(parts); more > 0 {
		parts = append(parts, "… +"+strconv.Itoa(more))
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
