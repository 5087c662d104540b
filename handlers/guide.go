package handlers

func (s *Server) guideRoutes() {}
