add_library(tidemark_sheets STATIC
    cell_text.cpp csv_reader.cpp csv_writer.cpp file_kind.cpp header.cpp merged_cells.cpp number_format.cpp reader.cpp
    rounding_watch.cpp row.cpp row_sifter.cpp text_file.cpp workbook.cpp worksheet.cpp writer.cpp xlsx_writer.cpp
    zip_archive.cpp)
target_link_libraries(tidemark_sheets PUBLIC tidemark_base PRIVATE libs::csv libs::zip libs::xlsxwriter)
