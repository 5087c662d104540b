package web

import "github.com/labstack/echo/v4"

// Provide returns a handler that finds a value, keeps it in the context under a
// key, and goes on to the next. It is the body of most middleware.
func Provide[T any](next echo.HandlerFunc, key string, find func(echo.Context) (T, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		value, err := find(c)
		if err != nil {
			return err
		}
		c.Set(key, value)
		return next(c)
	}
}
