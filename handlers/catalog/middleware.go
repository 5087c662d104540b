package catalog

import (
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/web"
)

const gameKey, runKey = "game", "run"

// Select is the middleware of the routes that are about this game, for [GameOf].
func (g *Game) Select(next echo.HandlerFunc) echo.HandlerFunc {
	return web.Provide(next, gameKey, func(echo.Context) (*Game, error) { return g, nil })
}

// RequireRun is middleware that finds the visitor's run by the path's id, for
// [RunOf] and [GameOf].
func (cat *Catalog) RequireRun(next echo.HandlerFunc) echo.HandlerFunc {
	return web.Provide(next, runKey, func(c echo.Context) (play.Run, error) {
		id := game.RunID(c.Param("id"))
		g := cat.Find(id.Game())
		if g == nil {
			return play.Run{}, play.ErrNotFound
		}
		c.Set(gameKey, g)
		return g.FindRun(c, id)
	})
}

// ProvideRun is [Catalog.RequireRun] for a route that finds its run in another way.
func ProvideRun(next echo.HandlerFunc, find func(echo.Context) (play.Run, error)) echo.HandlerFunc {
	return web.Provide(next, runKey, find)
}

// GameOf returns the game that a request is about.
func GameOf(c echo.Context) *Game { return c.Get(gameKey).(*Game) }

// RunOf returns the run that a request is about.
func RunOf(c echo.Context) play.Run { return c.Get(runKey).(play.Run) }
