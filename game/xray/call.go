package xray

import "strings"

// Call is one call that a move made, as its event recorded it.
type Call struct {
	// Receiver is the concrete type, such as "*troll", or "" for a function. Via
	// is the interface that the caller knew it by, if any.
	Receiver, Via string
	Name          string
	Arguments     []string
	// Result is "" if there is none.
	Result string
	// Nested says that the call before it made this one.
	Nested bool
}

// Symbol is shown as it stands, for an argument that has no value worth showing.
type Symbol string

// Func returns a call of a function.
func Func(name string, arguments ...any) Call {
	call := Call{Name: name}
	for _, argument := range arguments {
		call.Arguments = append(call.Arguments, Format(argument))
	}
	return call
}

// Method returns a call of a method, on a value of the receiver's type.
func Method(receiver any, name string, arguments ...any) Call {
	call := Func(name, arguments...)
	call.Receiver = TypeOf(receiver)
	return call
}

// Through says by which interface the caller knew the receiver.
func (c Call) Through(name string) Call {
	c.Via = name
	return c
}

// Within says that the call before it made this one.
func (c Call) Within() Call {
	c.Nested = true
	return c
}

// Returns gives the call its result.
func (c Call) Returns(result any) Call {
	c.Result = Format(result)
	return c
}

// Target returns the name under which [Package.Find] finds the code that ran.
func (c Call) Target() string {
	if c.Receiver == "" {
		return c.Name
	}
	return strings.TrimPrefix(c.Receiver, "*") + "." + c.Name
}
