AC_PREREQ([2.69])
AC_INIT([Feint], [2.0], [], [feint])
AC_CONFIG_SRCDIR([src/rules/fighter.c])
AC_CONFIG_AUX_DIR([.aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([forkpty], [util])

# glibc and musl hide POSIX from -std=c11 unless asked. The BSDs and macOS hide nothing.
AC_DEFINE([_GNU_SOURCE], [1])

# All that the program uses beyond POSIX.
AC_CHECK_DECLS([sched_getaffinity, CPU_COUNT], [], [], [[#include <sched.h>]])
AC_CHECK_DECLS([flock, getopt_long, _SC_NPROCESSORS_ONLN], [],
    [AC_MSG_ERROR([Feint needs flock(), getopt_long() and sysconf(_SC_NPROCESSORS_ONLN)])],
    [[#include <fcntl.h>
      #include <getopt.h>
      #include <sys/file.h>
      #include <unistd.h>]])
# macOS has its own name for this part of POSIX.
AC_CHECK_MEMBER([struct stat.st_mtim], [], [AC_DEFINE([st_mtim], [st_mtimespec])],
    [[#include <sys/stat.h>]])

# The x87 keeps extra digits in its registers, which changes close decisions and so whole games.
AC_MSG_CHECKING([for options that make arithmetic round as it does elsewhere])
given_cflags=$CFLAGS
rounds_alike=no
for ROUNDING_CFLAGS in '' '-msse2 -mfpmath=sse'; do
    CFLAGS="-std=c11 $ROUNDING_CFLAGS $given_cflags"
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([[#include <float.h>
        _Static_assert(FLT_EVAL_METHOD == 0 || FLT_EVAL_METHOD == 16, "excess precision");]])],
        [rounds_alike=yes; break])
done
CFLAGS=$given_cflags
AS_IF([test $rounds_alike = yes], [AC_MSG_RESULT([${ROUNDING_CFLAGS:-none needed}])],
    [ROUNDING_CFLAGS=
     AC_MSG_RESULT([none found])
     AC_MSG_WARN([a seed will give other games with this build than with any other])])
AC_SUBST([ROUNDING_CFLAGS])

PKG_CHECK_MODULES([CURSES], [ncursesw >= 6.1])
# Curses asks for an old standard to get its wide characters, which would hide newer functions.
CURSES_CFLAGS="-DNCURSES_WIDECHAR=1 `echo "$CURSES_CFLAGS" | sed "s,-D_XOPEN_SOURCE=[[0-9]]*,,"`"
PKG_CHECK_MODULES([FORMATS], [yaml-0.1 jansson >= 2.11])
PKG_CHECK_MODULES([TESTING], [check >= 0.13 vterm], [testing=yes], [testing=no
    AC_MSG_WARN([Check or libvterm is missing: the game will build, but not its tests])])
AM_CONDITIONAL([TESTING], [test "$testing" = yes])

AC_ARG_ENABLE([strict],
    [AS_HELP_STRING([--enable-strict], [make strict warnings errors in src/, as CI does])])
AM_CONDITIONAL([STRICT], [test "$enable_strict" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
