package handlers

import (
	"math"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/lab"
)

// teaching is what the lessons, X-ray and the labs of all games share.
type teaching struct {
	hideSolutions bool
	bench         *lab.Bench
	// simulations gives each client a share of the bench, which limits their total.
	simulations *quota
}

func newTeaching(hideSolutions bool) *teaching {
	return &teaching{hideSolutions: hideSolutions, bench: lab.NewBench(), simulations: newQuota(allowance{server: math.MaxInt})}
}

// teachingRoutes adds a game's lesson, lab and cases.
func (m *mounted[C, M, S]) teachingRoutes(s *Server) {
	e, name := s.echo, m.table.Name()
	on := func(handle func(*Server, echo.Context) error) echo.HandlerFunc {
		return func(c echo.Context) error { return handle(s, c) }
	}
	e.Match(read, "/learn/"+name, on(m.showSlide), s.visit)
	e.Match(read, "/learn/"+name+"/:slide", on(m.showSlide), s.visit)
	e.Match(read, "/learn/"+name+"/requirements/:requirement", on(m.showRequirement), s.visit)
	e.POST("/learn/"+name+"/moments/:moment", on(m.playMoment), s.visit)

	e.Match(read, "/lab/"+name, on(m.showLab), s.visit)
	e.POST("/lab/"+name, on(m.useLab), s.visit)
	if m.kit.Teaching.Strategies != nil {
		e.GET("/lab/"+name+"/stream", on(m.streamTrial), s.visit)
	}
	if m.kit.Case != nil {
		e.Match(read, "/try/"+name, on(m.showCase), s.visit)
		e.POST("/try/"+name, on(m.playCase), s.visit)
	}
}
