// Package web holds what any feature needs of HTTP: the session, forms, rendering,
// errors, limits and event streams.
package web

import (
	"cmp"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/handlers/lan"
)

// SiteConfig says where a server stands.
type SiteConfig struct {
	// BaseURL is the site's public address, or nil if it has none.
	BaseURL *url.URL
	// Hosted says that no request is local. Only the operator can know it, because
	// a proxy on this computer may pass a request on without leaving any sign.
	Hosted bool
	// TrustedProxies are the networks whose forwarding headers count.
	TrustedProxies []netip.Prefix
	// HideSolutions keeps source code and written answers from everyone but the
	// host of a room that was made by a local request.
	HideSolutions bool
	// Gate opens the server to the network on a local host's request. It may be nil.
	Gate *lan.Gate
	Log  *slog.Logger
}

// Site knows the server's address, and so how to write links and cookies, and
// what to believe about a request.
type Site struct {
	SiteConfig
	// Origin and root are the base URL's two halves, or "" if there is none.
	Origin, root string
}

// NewSite returns the site of a configuration.
func NewSite(config SiteConfig) *Site {
	s, base := &Site{SiteConfig: config}, config.BaseURL
	if base == nil {
		return s
	}
	// Browsers write an origin in lower case, and without the usual port.
	usualPort := map[string]string{"http": ":80", "https": ":443"}[base.Scheme]
	host := strings.TrimSuffix(strings.ToLower(base.Host), usualPort)
	s.Origin, s.root = base.Scheme+"://"+host, strings.TrimRight(base.EscapedPath(), "/")
	return s
}

// StripRoot takes the base URL's path off a request, unless a proxy already has.
func (s *Site) StripRoot(next echo.HandlerFunc) echo.HandlerFunc {
	if s.root == "" {
		return next
	}
	return func(c echo.Context) error {
		u := c.Request().URL
		if rest, ok := strings.CutPrefix(EscapedPath(u)+"/", s.root+"/"); ok {
			u.RawPath = "/" + strings.TrimSuffix(rest, "/")
			u.Path, _ = url.PathUnescape(u.RawPath) // net/http has checked the escapes
		}
		return next(c)
	}
}

// EscapedPath returns the path as it was sent. URL.EscapedPath alone would turn
// a %2F into a slash if the path also held a letter that was not escaped.
func EscapedPath(u *url.URL) string { return cmp.Or(u.RawPath, u.EscapedPath()) }

// ClientIP believes X-Forwarded-For from the trusted proxies and nobody else.
func (s *Site) ClientIP() echo.IPExtractor {
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range s.TrustedProxies {
		mask := net.CIDRMask(proxy.Bits(), proxy.Addr().BitLen())
		trust = append(trust, echo.TrustIPRange(&net.IPNet{IP: proxy.Masked().Addr().AsSlice(), Mask: mask}))
	}
	return echo.ExtractIPFromXFFHeader(trust...)
}

// secure reports whether the visitor reached the site over HTTPS.
func (s *Site) secure(r *http.Request) bool {
	if s.Origin != "" {
		return strings.HasPrefix(s.Origin, "https:")
	}
	from := peer(r)
	trusted := slices.ContainsFunc(s.TrustedProxies, func(proxy netip.Prefix) bool { return proxy.Contains(from) })
	return r.TLS != nil || trusted && r.Header.Get(echo.HeaderXForwardedProto) == "https"
}

// Address returns the site's address as the visitor knows it, with no final slash.
func (s *Site) Address(r *http.Request) string {
	switch {
	case s.Origin != "":
		return s.Origin + s.root
	case s.secure(r):
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

// Local reports whether the person at this very computer sent the request,
// rather than a proxy on it or a page of another site in their browser.
func (s *Site) Local(r *http.Request) bool {
	if s.Hosted || s.Origin != "" || proxied(r) || !peer(r).IsLoopback() {
		return false
	}
	fetchSite := r.Header.Get("Sec-Fetch-Site")
	return isLoopbackName((&url.URL{Host: r.Host}).Hostname()) &&
		(fetchSite == "" || fetchSite == "none" || fetchSite == "same-origin") &&
		!namesAnotherHost(r)
}

// namesAnotherHost reports whether the request's Origin or Referer is not the
// address that it was sent to. It then comes from another site, or through a proxy.
func namesAnotherHost(r *http.Request) bool {
	return slices.ContainsFunc([]string{r.Header.Get("Origin"), r.Referer()}, func(page string) bool {
		return page != "" && !strings.HasPrefix(page+"/", "http://"+r.Host+"/")
	})
}

// peer returns the other end of the request's connection.
func peer(r *http.Request) netip.Addr {
	address, _ := netip.ParseAddrPort(r.RemoteAddr)
	return address.Addr().Unmap()
}
