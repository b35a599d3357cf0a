export { type CommentsSettings, comments } from "./comments";
export { type CountSettings, constants } from "./constants";
export { type ArraysSettings, type AvoidsSettings, arrays, avoids, type Feature } from "./features";
export { type HeaderSettings, header } from "./header";
export { type MethodsSettings, methods } from "./methods";
export { type PrivateFieldsSettings, privateFields } from "./private-fields";
