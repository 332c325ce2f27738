//! One recognizer per syntax. Both `detect` and `parse` call them.

mod cell;
pub mod clause;
mod ellipsis;
pub mod list;
mod list_entry;
mod move_fields;
pub mod move_line;
pub mod peg_pair;
pub mod position_assembler;
pub mod position_cells;
pub mod position_grid;
pub mod position_list;
pub mod position_part;
pub mod position_row;
pub mod table;
pub mod table_header;
pub mod template;
pub mod text_line;
