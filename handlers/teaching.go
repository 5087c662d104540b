package handlers

// teaching is what the lessons, X-ray and the lab share.
type teaching struct {
	hideSolutions bool
}

func newTeaching(hideSolutions bool) *teaching { return &teaching{hideSolutions: hideSolutions} }

func (s *Server) teachingRoutes() {}
