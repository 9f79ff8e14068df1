# What `cmake --install` and CPack deliver. Every installed file finds the others from its own
# place, so the prefix can be chosen at install time, and moved afterwards.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# So that the archive can go into a shared library, at no cost to calls within it.
set_target_properties(glowlife PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(glowlife PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# So that --gc-sections leaves out what a program does not call.
target_compile_options(glowlife PRIVATE
    "$<$<C_COMPILER_ID:GNU,Clang>:-ffunction-sections;-fdata-sections>")

set(generated ${PROJECT_BINARY_DIR}/package)
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/glowlife)

install(TARGETS glowlife EXPORT glowlife INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES src/glowlife.h TYPE INCLUDE)
install(FILES LICENSE TYPE DOC RENAME copyright)

install(EXPORT glowlife NAMESPACE glowlife:: FILE glowlifeConfig.cmake DESTINATION ${cmake_folder})
# A program keeps compiling, and draws the same pixels, until the major version changes.
write_basic_package_version_file(${generated}/glowlifeConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES ${generated}/glowlifeConfigVersion.cmake DESTINATION ${cmake_folder})

file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/glowlife.pc.in ${generated}/glowlife.pc @ONLY)
install(FILES ${generated}/glowlife.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET glowlife_cli)
    install(TARGETS glowlife_cli)
    configure_file(docs/glowlife.1.in ${generated}/glowlife.1 @ONLY)
    install(FILES ${generated}/glowlife.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

    # The command is its own XScreenSaver hack.
    set(hack_folder ${CMAKE_INSTALL_LIBEXECDIR}/xscreensaver)
    file(RELATIVE_PATH command_from_hacks ${CMAKE_INSTALL_FULL_LIBEXECDIR}/xscreensaver
         ${CMAKE_INSTALL_FULL_BINDIR}/glowlife)
    file(CREATE_LINK ${command_from_hacks} ${generated}/glowlife SYMBOLIC)
    install(FILES ${generated}/glowlife DESTINATION ${hack_folder})
    set(settings ${PROJECT_SOURCE_DIR}/apps/cli/window/glowlife.xml)
    install(FILES ${settings} DESTINATION ${CMAKE_INSTALL_DATADIR}/xscreensaver/config)
    # A distribution's XScreenSaver finds a hack on the PATH, but its settings only under /usr.
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        install(CODE "if(CMAKE_INSTALL_PREFIX STREQUAL /usr/local)
                          file(INSTALL [[${settings}]] DESTINATION /usr/share/xscreensaver/config)
                      endif()")
    endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR DEB)
    set(CPACK_STRIP_FILES ON)
    set(CPACK_PACKAGE_CONTACT "The Glowlife developers")
    set(CPACK_PACKAGE_DESCRIPTION
        "A command that plays patterns, words, pictures and a clock in a window, or\n"
        "writes them as GIF, PNG or video, and the small C library that draws them.")
    string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
    set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
        OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    if(TARGET glowlife_cli)
        # These are loaded only when they are needed, which dpkg-shlibdeps cannot see.
        set(CPACK_DEBIAN_PACKAGE_DEPENDS "libharfbuzz0b, librsvg2-2 (>= 2.52), libsdl2-2.0-0")
    endif()
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
    include(CPack)
endif()
