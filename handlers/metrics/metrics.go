// Package metrics shows how a server is doing, to Prometheus and to a profiler.
// It belongs on an address of its own, which visitors cannot reach.
package metrics

import (
	"fmt"
	"io"
	"net/http"
	"net/http/pprof"
	"time"

	// Prometheus's own client would add 2 MB to the memory of every server, watched or not.
	prometheus "github.com/VictoriaMetrics/metrics"
)

const prefix = "menagerie_"

// buckets are in seconds.
var buckets = []float64{.001, .005, .015, .05, .25, 1, 5}

// Metrics is one server's figures.
type Metrics struct{ set *prometheus.Set }

// New returns metrics that hold those of the process and of Go's runtime.
func New() *Metrics {
	m := &Metrics{set: prometheus.NewSet()}
	m.set.RegisterMetricsWriter(prometheus.WriteProcessMetrics)
	return m
}

// Observe notes a request. The route must be a pattern such as /runs/:id, and
// never an address, which may hold a key.
func (m *Metrics) Observe(route string, status int, took time.Duration) {
	name := fmt.Sprintf(`%srequest_seconds{route=%q,status="%d"}`, prefix, route, status)
	m.set.GetOrCreatePrometheusHistogramExt(name, buckets).Update(took.Seconds())
}

// Figure adds a number, which is read when asked for. The name of one that only
// rises ends in "_total".
func (m *Metrics) Figure(name string, read func() int64) {
	m.set.RegisterMetricsWriter(func(w io.Writer) { fmt.Fprintln(w, prefix+name, read()) })
}

// Handler serves /metrics and two profiles. It leaves out pprof's page of the
// command line, which may hold the database's password.
func (m *Metrics) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		m.set.WritePrometheus(w)
	})
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.Handle("GET /debug/pprof/heap", pprof.Handler("heap"))
	return mux
}
