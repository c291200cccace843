AC_PREREQ([2.69])
AC_INIT([Feint], [1.0], [], [feint])
AC_CONFIG_SRCDIR([src/rules/fighter.c])
AC_CONFIG_AUX_DIR([.aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([forkpty], [util])

PKG_CHECK_MODULES([CURSES], [ncursesw])
# The build asks for a newer standard than curses does, and two definitions would clash.
CURSES_CFLAGS=`echo "$CURSES_CFLAGS" | sed "s,-D_XOPEN_SOURCE=[[0-9]]*,,"`
PKG_CHECK_MODULES([FORMATS], [yaml-0.1 jansson >= 2.11])
PKG_CHECK_MODULES([TESTING], [check >= 0.13 vterm], [testing=yes], [testing=no
    AC_MSG_WARN([Check or libvterm is missing: the game will build, but not its tests])])
AM_CONDITIONAL([TESTING], [test "$testing" = yes])

AC_ARG_ENABLE([strict],
    [AS_HELP_STRING([--enable-strict], [make strict warnings errors in src/, as CI does])])
AM_CONDITIONAL([STRICT], [test "$enable_strict" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
