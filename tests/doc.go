// Package tests holds the tests that span stages or run whole binaries.
package tests
