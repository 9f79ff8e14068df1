# What every folder's CMakeLists.txt builds on.

# The cross builds read the same list.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/warnings.txt GLOW_WARNINGS)

if(GLOW_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -g1)
    add_link_options(-fsanitize=address,undefined)
    if(CMAKE_C_COMPILER_ID STREQUAL GNU)
        # The tests start thousands of programs. Each would load a second runtime, relocate the
        # data of every check, and load SDL with its fifty libraries even if it opens no window.
        add_link_options(-static-libubsan -no-pie LINKER:--as-needed)
    endif()
endif()

# The tests are a hundred programs. For each, the usual linker reads every library that a library
# needs, and gold does not. Plain ar loads LLVM as a plugin, and GCC's own does not.
if(GLOW_BUILD_TESTS AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    include(CheckLinkerFlag)
    check_linker_flag(C -fuse-ld=gold GLOW_HAS_GOLD)
    add_link_options($<$<BOOL:${GLOW_HAS_GOLD}>:-fuse-ld=gold>)
    set(CMAKE_AR ${CMAKE_C_COMPILER_AR})
    set(CMAKE_RANLIB ${CMAKE_C_COMPILER_RANLIB})
endif()

# Holds a target to standard C11 and the project's warnings.
function(glow_strict target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE ${GLOW_WARNINGS} $<$<BOOL:${GLOW_WERROR}>:-Werror>)
    endif()
endfunction()

# glow_add_test(NAME SOURCES file... [LIBS library...])
# A cmocka program, linked with the library, that ctest runs from the folder that adds it.
function(glow_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBS")
    add_executable(${name} ${arg_SOURCES} ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PRIVATE ${arg_LIBS} glowlife::glowlife PkgConfig::CMOCKA)
    glow_strict(${name})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

# glow_borrow(TEST FILE...)
# Links a test with some of the command's objects. A source that two targets list is compiled twice,
# and analysed twice by clang-tidy.
function(glow_borrow test)
    list(JOIN ARGN | files)
    target_sources(${test} PRIVATE "$<FILTER:$<TARGET_OBJECTS:glowlife_cli>,INCLUDE,/(${files})>")
    target_include_directories(${test} PRIVATE ${PROJECT_SOURCE_DIR}/apps/cli)
    add_dependencies(${test} glowlife_cli)
endfunction()

# Adds each folder that matches a pattern and has a CMakeLists.txt.
function(glow_add_folders)
    foreach(pattern IN LISTS ARGN)
        file(GLOB lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${pattern}/CMakeLists.txt)
        foreach(list IN LISTS lists)
            cmake_path(GET list PARENT_PATH folder)
            add_subdirectory(${folder})
        endforeach()
    endforeach()
endfunction()

# Adds every folder that has a CMakeLists.txt, at any depth in these, unless it is a project of its
# own. So none of them calls add_subdirectory.
function(glow_add_trees)
    foreach(tree IN LISTS ARGN)
        file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
             ${PROJECT_SOURCE_DIR}/${tree}/CMakeLists.txt)
        list(FILTER lists EXCLUDE REGEX "/node_modules/")
        foreach(list IN LISTS lists)
            file(STRINGS ${PROJECT_SOURCE_DIR}/${list} project_line REGEX "^project\\(")
            if(NOT project_line)
                cmake_path(GET list PARENT_PATH folder)
                add_subdirectory(${PROJECT_SOURCE_DIR}/${folder})
            endif()
        endforeach()
    endforeach()
endfunction()
