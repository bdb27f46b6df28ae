package density

import "github.com/olymp/olymp/internal/budget"

// A watch ends the work when its budget has an error. There are a dozen passes over the points,
// and none can use what an unfinished one leaves. So, as encoding/json does, it unwinds them by a
// panic, which every exported function that polls turns back into the error.
type watch struct{ budget *budget.Budget }

type stop struct{ err error }

// poll reports steps of work.
func (w watch) poll(steps int) {
	if err := w.budget.Poll(steps); err != nil {
		panic(stop{err})
	}
}

// catch must be deferred. It sets err if a watch has ended the work.
func catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case stop:
		*err = cause.err
	default:
		panic(cause)
	}
}
