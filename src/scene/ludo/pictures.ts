export { default as boardPicture } from '../../../models/ludo/board.svg?url';
export { default as safeSquaresPicture } from '../../../models/ludo/safeSquares.svg?url';
