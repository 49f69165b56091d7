/** Finds the schedules in crontabs, Kubernetes manifests and GitHub workflows. */
@NullMarked
package dev.cronglot.cli.files;

import org.jspecify.annotations.NullMarked;
