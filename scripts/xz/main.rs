//! Compresses the WebAssembly module at the given path into a file beside it, with `.xz` added.

use std::{env, fs, io};

use lzma_rust2::{CheckType, LzmaOptions, XzOptions, XzWriter};

fn main() -> io::Result<()> {
    let path = env::args().nth(1).ok_or(io::ErrorKind::InvalidInput)?;
    let lzma_options = LzmaOptions {
        // The reader's browser sets this much memory aside, and the module is no larger.
        dict_size: 2 << 20,
        // Instructions are aligned to nothing, so the byte before one says more than its position.
        lc: 4,
        pb: 0,
        nice_len: LzmaOptions::NICE_LEN_MAX,
        ..LzmaOptions::with_preset(9)
    };
    let options = XzOptions { lzma_options, check_type: CheckType::Crc32, ..XzOptions::default() };
    let mut writer = XzWriter::new(Vec::new(), options)?;
    io::copy(&mut fs::File::open(&path)?, &mut writer)?;
    fs::write(path + ".xz", writer.finish()?)
}
